import type { Audio, MusicMode } from '../../audio/audio.ts';
import type { Direction } from '../module.ts';
import { button, h, type Child } from './dom.ts';
import { controlToward, FOCUSABLE } from './focus.ts';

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
  readonly items: readonly MenuItem[];
  /** Esc does not close it. */
  readonly final?: boolean;
  /** `dipped` by default. */
  readonly music?: MusicMode;
}

/** A stack of screens over the stage. The game is frozen while any is open. */
export interface Menus {
  readonly element: HTMLElement;
  top(): Screen | undefined;
  /** The intro card is a screen too, but any press ends it. */
  isInIntro(): boolean;
  /** The control of the top screen that has the focus, or had it last. */
  focusTarget(): HTMLElement | undefined;
  open(screen: Screen): void;
  back(): void;
  closeAll(): void;
  move(direction: Direction): void;
  /** Works the focused control. */
  confirm(): void;
}

function render({ name, title, body = [], items }: Screen): HTMLElement {
  return h(
    'section',
    { class: 'wo-screen', role: 'dialog', 'aria-label': title, 'data-screen': name, tabindex: -1 },
    h('h2', { dir: 'auto' }, title),
    h('div', { class: 'wo-body' }, ...body),
    h('div', { class: 'wo-items' }, ...items.map(({ label, choose }) => button(label, choose))),
  );
}

function firstControl(panel: HTMLElement): HTMLElement {
  return panel.querySelector('[data-focus]') ?? panel.querySelector(`.wo-items ${FOCUSABLE}`) ?? panel;
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  slider.stepUp(direction === 'right' ? 1 : -1);
  slider.dispatchEvent(new Event('input'));
}

export function createMenus(audio: Audio, onChange: () => void): Menus {
  const element = h('div', { class: 'wo-menus' });
  const stack: { screen: Screen; panel: HTMLElement; focus: HTMLElement }[] = [];

  const showTop = (): void => {
    const top = stack.at(-1);
    audio.setMusicMode(top ? (top.screen.music ?? 'dipped') : 'full');
    const old = [...element.children];
    // The focus moves before the old screen goes, so that it never falls out of the player.
    if (top) element.append(top.panel);
    onChange();
    if (top && top.focus !== top.panel && top.panel.contains(document.activeElement))
      top.focus.scrollIntoView({ block: 'nearest' });
    for (const panel of old) panel.remove();
  };
  element.addEventListener('focusin', ({ target }) => {
    const top = stack.at(-1);
    if (top?.panel.contains(target as Node)) top.focus = target as HTMLElement;
  });
  element.addEventListener('click', ({ target }) => {
    if ((target as Element).closest(FOCUSABLE)) audio.play('menu-confirm');
  });

  return {
    element,
    top: () => stack.at(-1)?.screen,
    isInIntro: () => stack.at(-1)?.screen.name === 'intro',
    focusTarget: () => stack.at(-1)?.focus,
    open(screen) {
      const panel = render(screen);
      stack.push({ screen, panel, focus: firstControl(panel) });
      showTop();
    },
    back() {
      if (stack.at(-1)?.screen.final || !stack.pop()) return;
      showTop();
    },
    closeAll() {
      if (stack.splice(0).length > 0) showTop();
    },
    move(direction) {
      const active = document.activeElement;
      const sideways = direction === 'left' || direction === 'right';
      if (sideways && active instanceof HTMLInputElement && active.type === 'range')
        return slide(active, direction);
      const next = controlToward(element, direction);
      if (!next) return;
      // A screen of text with one button is read with the arrows.
      if (next === active)
        return element.querySelector('.wo-body')?.scrollBy(0, direction === 'up' ? -60 : 60);
      next.focus();
      audio.play('menu-move');
    },
    confirm: () => stack.at(-1)?.focus.click(),
  };
}

export function backItem(menus: Menus): MenuItem {
  return { label: 'Back', choose: menus.back };
}
