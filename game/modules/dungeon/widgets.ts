// Small elements that the HUD and the menus share.
import { h, type Child } from '../../host/ui/dom.ts';
import { cutOf } from '../../scene/paint.ts';
import type { HeroId } from '../../sim/tuning.ts';
import type { LoadedAtlas } from '../../view/load-atlas.ts';
import './widgets.css';

/** Fills a ring, or the bar in an element, from 0 to 1. */
export function setFill(element: HTMLElement, share: number): void {
  element.style.setProperty('--wo-fill', share.toFixed(2));
}

/** A bar under its name and a value. */
export function gauge(name: string, value: Child): HTMLElement[] {
  return [h('span', { class: 'wo-caption' }, h('span', {}, name), value), h('span', { class: 'wo-bar' })];
}

/** One sprite of the atlas as an element, for the HUD and menus. `--wo-zoom` sets the size of its pixels. */
export function spriteImage(atlas: LoadedAtlas, name: string): HTMLElement {
  const cut = cutOf({ atlas }, name);
  if (!cut) return h('span');
  const { x, y, width, height } = cut.source;
  const canvas = h('canvas', { class: 'wo-sprite', width, height, 'aria-hidden': 'true' });
  canvas.style.setProperty('--wo-sprite-width', `${cut.place.width}`);
  canvas.getContext('2d')?.drawImage(atlas.image, -x, -y);
  return canvas;
}

export function portrait(atlas: LoadedAtlas, hero: HeroId): HTMLElement {
  return spriteImage(atlas, `hero/${hero}/down/0`);
}
