import type { Audio, MusicMode } from '../../audio/audio.ts';
import { FACINGS } from '../../sim/input.ts';
import type { Direction } from '../module.ts';
import { button, h, type Child } from './dom.ts';

export interface MenuItem {
  readonly label: string;
  choose(): void;
}

export interface Screen {
  /** For styles, as `data-screen`. */
  readonly name: string;
  readonly title: string;
  readonly body?: readonly Child[];
  /** Buttons below the body. The first has the focus, unless the body has a `data-focus`. */
  readonly items: readonly (MenuItem | undefined)[];
  /** Esc does not close it. */
  readonly final?: boolean;
  /** `dipped` by default. */
  readonly music?: MusicMode;
}

interface OpenScreen extends Screen {
  readonly panel: HTMLElement;
  /** The control that has the focus, or had it last. */
  focus: HTMLElement;
}

const FOCUSABLE = ':is(button, a[href], input):not(:disabled, [hidden])';

/** Straying sideways costs this much more than going on, so that the focus keeps to its row or column. */
const SIDEWAYS_COST = 3;

function gapBetween(startA: number, endA: number, startB: number, endB: number): number {
  return Math.max(0, startB - endA, startA - endB);
}

/** The control that lies nearest in a direction. Past the last one it wraps round to the first. */
function controlToward(within: HTMLElement, direction: Direction): HTMLElement | undefined {
  const controls = [...within.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const current = controls.find((control) => control === document.activeElement);
  if (!current) return controls[0];
  const { x, y } = FACINGS[direction];
  const from = current.getBoundingClientRect();
  let nearest = y === 0 ? undefined : controls.at(y > 0 ? 0 : -1);
  let least = Infinity;
  for (const control of controls) {
    const to = control.getBoundingClientRect();
    const ahead =
      x * (to.left + to.right - from.left - from.right) + y * (to.top + to.bottom - from.top - from.bottom);
    const across = gapBetween(from.left, from.right, to.left, to.right);
    const down = gapBetween(from.top, from.bottom, to.top, to.bottom);
    const [forward, sideways] = y === 0 ? [across, down] : [down, across];
    const cost = forward + sideways * SIDEWAYS_COST;
    if (ahead <= 0 || forward === 0 || cost >= least) continue;
    nearest = control;
    least = cost;
  }
  return nearest;
}

/** A stack of screens over the stage. The game is frozen while any is open. */
export class Menus {
  readonly #element: HTMLElement;
  readonly #audio: Audio;
  readonly #onChange: () => void;
  readonly #stack: OpenScreen[] = [];

  constructor(element: HTMLElement, audio: Audio, onChange: () => void) {
    this.#element = element;
    this.#audio = audio;
    this.#onChange = onChange;
    element.addEventListener('focusin', ({ target }) => {
      if (this.top?.panel.contains(target as Node)) this.top.focus = target as HTMLElement;
    });
    element.addEventListener('click', ({ target }) => {
      if ((target as Element).closest(FOCUSABLE)) audio.play('menu-confirm');
    });
  }

  get top(): OpenScreen | undefined {
    return this.#stack.at(-1);
  }

  /** The intro card is a screen too, but any press ends it. */
  get isInIntro(): boolean {
    return this.top?.name === 'intro';
  }

  open(screen: Screen): void {
    const { name, title, body = [], items } = screen;
    const panel = h(
      'section',
      { class: 'wo-screen', role: 'dialog', 'aria-label': title, 'data-screen': name, tabindex: -1 },
      h('h2', { dir: 'auto' }, title),
      h('div', { class: 'wo-body' }, ...body),
      h('div', { class: 'wo-items' }, ...items.map((item) => item && button(item.label, item.choose))),
    );
    const first = panel.querySelector<HTMLElement>('[data-focus]') ?? panel.querySelector('.wo-items button');
    this.#stack.push({ ...screen, panel, focus: first ?? panel });
    this.#showTop();
  }

  readonly back = (): void => {
    if (!this.top?.final && this.#stack.pop()) this.#showTop();
  };

  readonly backItem: MenuItem = { label: 'Back', choose: this.back };

  readonly closeAll = (): void => {
    if (this.#stack.splice(0).length > 0) this.#showTop();
  };

  move(direction: Direction): void {
    const active = document.activeElement;
    const { x } = FACINGS[direction];
    if (x !== 0 && active instanceof HTMLInputElement && active.type === 'range') {
      active.stepUp(x);
      return void active.dispatchEvent(new Event('input'));
    }
    const next = controlToward(this.#element, direction);
    if (!next) return;
    // A screen of text with one button is read with the arrows.
    if (next === active)
      return this.#element.querySelector('.wo-body')?.scrollBy(0, direction === 'up' ? -60 : 60);
    next.focus();
    this.#audio.play('menu-move');
  }

  #showTop(): void {
    const { top } = this;
    this.#audio.setMusicMode(top ? (top.music ?? 'dipped') : 'full');
    const old = [...this.#element.children];
    // The focus moves before the old screen goes, so that it never falls out of the player.
    if (top) this.#element.append(top.panel);
    this.#onChange();
    if (top && top.focus !== top.panel && top.panel.contains(document.activeElement))
      top.focus.scrollIntoView({ block: 'nearest' });
    for (const panel of old) panel.remove();
  }
}
