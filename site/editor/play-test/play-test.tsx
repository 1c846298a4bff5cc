// Plays a copy of the level in the editor's place. A test is an entry in the tab's history, so Back ends it.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NO_CELL } from '../../../game/level/level.ts';
import type { Way } from '../../../game/proof/puzzle/trail.ts';
import { writeReplay } from '../../../game/replay/replay.ts';
import type { Player } from '../../player/options.ts';
import { finishGesture, focusMap } from '../state/editor.ts';
import { warn } from '../state/notices.ts';
import { portal } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { closeDialogs } from '../ui/dialog.tsx';
import { Button } from '../ui/widgets.tsx';

type MountGame = (stage: HTMLElement) => Player;

const NOT_LOADED = 'The game could not be loaded. Check your connection, then reload the page.';

/** Null unless a test is running. */
export const playTest = signal<MountGame | null>(null);
let goingBack = false;

function stopTest(): void {
  // Going back twice would leave the editor.
  if (!goingBack) history.back();
  goingBack = true;
}

/** With the text of a replay, shows that run instead. */
export async function startTest(replay?: string): Promise<void> {
  closeDialogs();
  if (work.level.value.start === NO_CELL)
    return warn('Place a start first: the hero needs somewhere to stand.');
  finishGesture('cancel');
  const player = await import('../../player/mount.ts').catch(() => null);
  if (!player) return warn(NOT_LOADED);
  // A reload or Forward may have left the tab on a test's entry.
  if (!history.state?.testing) history.pushState({ ...history.state, testing: true }, '');
  const level = { text: work.file.value.text, details: work.details.value };
  const options = { portal, level, replay, onExit: stopTest, exitLabel: 'Back to the editor' };
  playTest.value ??= (stage) => player.mountPlayer(stage, options);
}

/** Has the hero walk a way through the level. */
export async function showWay(way: Way): Promise<void> {
  const level = work.level.value;
  const along = await import('../../../tools/solve/bot/along.ts').catch(() => null);
  if (!along) return warn(NOT_LOADED);
  if (level === work.level.value) await startTest(writeReplay(along.replayAlong(level, way)));
}

export function followTestKeys(): void {
  addEventListener('popstate', () => {
    goingBack = false;
    playTest.value = null;
  });
  // Before the game and any dialog, from which the key would reach the browser and reload the page.
  const toggleOnF5 = (event: KeyboardEvent): void => {
    if (event.key !== 'F5' || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (playTest.value) stopTest();
    else void startTest();
  };
  addEventListener('keydown', toggleOnF5, { capture: true });
}

export function TestStage({ mount }: { mount: MountGame }): VNode {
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
      <div class="ed-play-bar spread">
        <p class="muted">
          You are playing a copy. <kbd>F5</kbd> or Back ends the test.
        </p>
        <Button onClick={stopTest}>Stop the test</Button>
      </div>
      <div class="ed-player" ref={stage} />
    </section>
  );
}
