import { h } from '../../game/host/ui/dom.ts';
import { NO_CELL } from '../../game/level/level.ts';
import type { Player } from '../player/options.ts';
import { closeDialogs } from './dialogs/dialog.ts';
import type { Editor } from './editor.ts';
import { textButton } from './widgets.ts';

const EXIT_LABEL = 'Back to the editor';

/** Plays a copy of the level in the editor's place. */
export class PlayTest {
  readonly #stage = h('div', { class: 'ed-player' });
  readonly element = h(
    'section',
    { class: 'ed-play-test', 'aria-label': 'Play-test', hidden: true },
    h(
      'div',
      { class: 'ed-play-bar' },
      h('p', { class: 'muted' }, 'You are playing a copy. ', h('kbd', {}, 'F5'), ' goes back.'),
      textButton('Stop the test', () => this.#stop()),
    ),
    this.#stage,
  );
  readonly #editor: Editor;
  readonly #onStop: () => void;
  #player: Player | undefined;

  constructor(editor: Editor, onStop: () => void) {
    this.#editor = editor;
    this.#onStop = onStop;
    // Before the game and any dialog, from which the key would reach the browser and reload the page.
    const toggleOnF5 = (event: KeyboardEvent): void => {
      if (event.key !== 'F5' || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (this.running) return this.#stop();
      closeDialogs();
      void this.start();
    };
    addEventListener('keydown', toggleOnF5, { capture: true });
  }

  get running(): boolean {
    return !this.element.hidden;
  }

  /** With the text of a replay, shows that run instead. */
  async start(replay?: string): Promise<void> {
    const { work, portal, notices, hand } = this.#editor;
    if (work.level.value.start === NO_CELL)
      return notices.warn('Place a start first: the hero needs somewhere to stand.');
    hand.cancel();
    const player = await import('../player/mount.ts').catch(() => null);
    if (!player)
      return notices.warn('The game could not be loaded. Check your connection, then reload the page.');
    if (this.running) return;
    this.element.hidden = false;
    const level = { text: work.file.value.text, details: work.details.value };
    const onExit = (): void => this.#stop();
    this.#player = player.mountPlayer(this.#stage, { portal, level, replay, onExit, exitLabel: EXIT_LABEL });
  }

  #stop(): void {
    this.#player?.dispose();
    this.#player = undefined;
    this.element.hidden = true;
    this.#onStop();
  }
}
