import { BINDING_NAMES, type Command } from '../input/keys.ts';
import { button, h, setAttributes } from './dom.ts';
import { icon } from './icons.ts';
import '@fontsource/jersey-10/400.css';
import './host.css';
import './menus.css';
import './touch.css';

/** The player's elements, which last as long as the host. */
export interface Shell {
  readonly root: HTMLElement;
  /** Holds the run, and has the focus during play. */
  readonly stage: HTMLElement;
  readonly touch: HTMLElement;
  /** Whether a screen covers the game, which is then out of reach. */
  setCovered(covered: boolean): void;
  /** Tells the style sheets what is going on. */
  show(state: string, reducedMotion: boolean): void;
}

const TOOLS = ['help', 'fullscreen', 'pause'] as const;

export function createShell(
  menus: HTMLElement,
  notices: HTMLElement,
  onCommand: (command: Command) => void,
): Shell {
  const tools = TOOLS.map((name) => {
    const label = BINDING_NAMES[name];
    return button(icon(name), () => onCommand(name), { class: 'wo-tool', 'aria-label': label, title: label });
  });
  const stage = h('div', { class: 'wo-stage', role: 'application', 'aria-label': 'Game', tabindex: 0 });
  const touch = h('div', { class: 'wo-touch', 'aria-hidden': 'true' });
  const game = h('div', { class: 'wo-game' }, stage, h('div', { class: 'wo-tools' }, ...tools));
  const loading = h('p', { class: 'wo-loading' }, 'Loading…');
  const root = h(
    'div',
    { class: 'wo-host', tabindex: -1 },
    h('div', { class: 'wo-frame' }, notices, h('div', { class: 'wo-play' }, game, touch, loading, menus)),
  );
  // A clicked button that kept the focus would take the space bar from the game.
  game.addEventListener('mousedown', (event) => {
    if ((event.target as Element).closest('input, select')) return;
    event.preventDefault();
    stage.focus({ preventScroll: true });
  });
  // The browser's menu would swallow the release of any key that is down.
  for (const area of [stage, touch]) {
    area.oncontextmenu = (event) => event.target instanceof HTMLInputElement;
  }
  return {
    root,
    stage,
    touch,
    setCovered: (covered) => (game.inert = covered),
    show: (state, still) => setAttributes(root, { 'data-state': state, 'data-still': still }),
  };
}

/** Fills the window without the browser's help, which a phone may not give. */
const COVER_CLASS = 'wo-cover';

export interface Fullscreen {
  toggle(): void;
  /** A phone has no room for both the page and the game. Whoever brings the page back gets to keep it. */
  coverOnce(): void;
}

export function createFullscreen(root: HTMLElement): Fullscreen {
  let hasCovered = false;
  const cover = (): void => {
    root.classList.add(COVER_CLASS);
    hasCovered = true;
  };
  return {
    toggle() {
      if (document.fullscreenElement === root) void document.exitFullscreen();
      else if (root.classList.contains(COVER_CLASS)) root.classList.remove(COVER_CLASS);
      else if (document.fullscreenEnabled) root.requestFullscreen().catch(cover);
      else cover();
    },
    coverOnce() {
      if (!hasCovered) cover();
    },
  };
}
