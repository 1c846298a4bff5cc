import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NO_CELL } from '../../../game/level/level.ts';
import type { Way } from '../../../game/proof/puzzle/trail.ts';
import type { Player } from '../../player/options.ts';
import { focusMap, type Editor, type EditorProps } from '../state/editor.ts';
import { closeDialogs } from '../ui/dialog.tsx';
import { Button } from '../ui/widgets.tsx';

type MountGame = (stage: HTMLElement) => Player;

export type PlayProps = EditorProps & { readonly playTest: PlayTest };

const NOT_LOADED = 'The game could not be loaded. Check your connection, then reload the page.';

/** Plays a copy of the level in the editor's place. A test is an entry in the tab's history, so Back ends it. */
export class PlayTest {
  /** Null unless a test is running. */
  readonly game = signal<MountGame | null>(null);
  readonly #editor: Editor;
  #goingBack = false;

  constructor(editor: Editor) {
    this.#editor = editor;
    addEventListener('popstate', () => {
      this.#goingBack = false;
      this.game.value = null;
    });
    // Before the game and any dialog, from which the key would reach the browser and reload the page.
    const toggleOnF5 = (event: KeyboardEvent): void => {
      if (event.key !== 'F5' || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (this.game.value) this.stop();
      else void this.start();
    };
    addEventListener('keydown', toggleOnF5, { capture: true });
  }

  /** With the text of a replay, shows that run instead. */
  async start(replay?: string): Promise<void> {
    const { work, portal, notices, gesture } = this.#editor;
    closeDialogs();
    if (work.level.value.start === NO_CELL)
      return notices.warn('Place a start first: the hero needs somewhere to stand.');
    gesture.cancel();
    const player = await import('../../player/mount.ts').catch(() => null);
    if (!player) return notices.warn(NOT_LOADED);
    // A reload or Forward may have left the tab on a test's entry.
    if (!history.state?.testing) history.pushState({ ...history.state, testing: true }, '');
    const level = { text: work.file.value.text, details: work.details.value };
    const options = { portal, level, replay, onExit: () => this.stop(), exitLabel: 'Back to the editor' };
    this.game.value ??= (stage) => player.mountPlayer(stage, options);
  }

  /** Has the hero walk a way through the level. */
  async show(way: Way): Promise<void> {
    const { work, notices } = this.#editor;
    const level = work.level.value;
    const modules = Promise.all([
      import('../../../tools/solve/bot/along.ts'),
      import('../../../game/replay/replay.ts'),
    ]);
    const [along, replays] = await modules.catch(() => []);
    if (!along || !replays) return notices.warn(NOT_LOADED);
    if (level === work.level.value) await this.start(replays.writeReplay(along.replayAlong(level, way)));
  }

  stop(): void {
    // Going back twice would leave the editor.
    if (!this.#goingBack) history.back();
    this.#goingBack = true;
  }
}

export function TestStage({ mount, onStop }: { mount: MountGame; onStop: () => void }): VNode {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const player = mount(stage.current as HTMLElement);
    return () => {
      player.dispose();
      // Once the map shows again.
      queueMicrotask(focusMap);
    };
  }, []);
  return (
    <section class="ed-play-test" aria-label="Play-test">
      <div class="ed-play-bar">
        <p class="muted">
          You are playing a copy. <kbd>F5</kbd> or Back ends the test.
        </p>
        <Button onClick={onStop}>Stop the test</Button>
      </div>
      <div class="ed-player" ref={stage} />
    </section>
  );
}
