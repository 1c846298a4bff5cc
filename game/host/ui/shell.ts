import { h } from './dom.ts';
import '@fontsource/jersey-10/400.css';
import './host.css';
import './menus.css';
import './touch.css';

const NOTICE_MS = 3000;
const MS_PER_LETTER = 50;

/** Fills the window without the browser's help, which a phone may not give. */
const COVER_CLASS = 'wo-cover';

/** The player's elements, which last as long as the host. */
export class Shell {
  readonly root = h('div', { class: 'wo-host', tabindex: -1 });
  /** Holds the run, and has the focus during play. */
  readonly stage = h('div', { class: 'wo-stage', role: 'application', 'aria-label': 'Game', tabindex: 0 });
  readonly tools = h('div', { class: 'wo-tools' });
  /** What is out of reach while a screen covers it. */
  readonly game = h('div', { class: 'wo-game' }, this.stage, this.tools);
  readonly touch = h('div', { class: 'wo-touch', 'aria-hidden': 'true' });
  readonly menus = h('div', { class: 'wo-menus' });
  readonly #notices = h('div', { class: 'wo-notices', role: 'status' });
  readonly #speech = h('div', { class: 'wo-spoken', 'aria-live': 'polite' });
  #hasCovered = false;

  constructor() {
    const { root, game, stage, touch, menus } = this;
    const play = h(
      'div',
      { class: 'wo-play' },
      game,
      touch,
      h('p', { class: 'wo-loading' }, 'Loading…'),
      menus,
    );
    root.append(h('div', { class: 'wo-frame' }, h('div', {}, this.#notices, this.#speech), play));
    // A clicked button that kept the focus would take the space bar from the game.
    game.addEventListener('mousedown', (event) => {
      if ((event.target as Element).closest('input, select')) return;
      event.preventDefault();
      stage.focus({ preventScroll: true });
    });
    // The browser's menu would swallow the release of any key that is down.
    stage.oncontextmenu = touch.oncontextmenu = (event) => event.target instanceof HTMLInputElement;
  }

  hasFocus(): boolean {
    return this.root.contains(document.activeElement);
  }

  /** Shows a line for long enough to read it. */
  readonly notify = (text: string): void => {
    const shown = [...this.#notices.children];
    if (shown.some((notice) => notice.textContent === text)) return;
    // They take room from the game, so only the latest two stay.
    if (shown.length > 1) shown[0].remove();
    const notice = this.#notices.appendChild(h('p', {}, text));
    setTimeout(() => notice.remove(), NOTICE_MS + MS_PER_LETTER * text.length);
  };

  /** For screen readers only. A new node is read out even when its text is the same. */
  readonly announce = (text: string): void => this.#speech.replaceChildren(h('p', {}, text));

  toggleFullscreen(): void {
    const { root } = this;
    if (document.fullscreenElement === root) void document.exitFullscreen();
    else if (root.classList.contains(COVER_CLASS)) root.classList.remove(COVER_CLASS);
    else if (document.fullscreenEnabled) root.requestFullscreen().catch(() => this.#cover());
    else this.#cover();
  }

  /** A phone has no room for both the page and the game. Whoever brings the page back gets to keep it. */
  coverOnce(): void {
    if (!this.#hasCovered) this.#cover();
  }

  #cover(): void {
    this.root.classList.add(COVER_CLASS);
    this.#hasCovered = true;
  }
}
