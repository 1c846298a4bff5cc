// Small elements that the HUD and the menus share.
import { h } from '../../host/ui/dom.ts';
import { figure } from '../../host/ui/screens.ts';
import type { Solution } from '../../proof/puzzle/solve.ts';
import { cutOf } from '../../scene/paint.ts';
import { HEROES, type HeroId } from '../../sim/tuning.ts';
import type { World } from '../../sim/world.ts';
import type { LoadedAtlas } from '../../view/load-atlas.ts';
import type { Dungeon } from './context.ts';
import { demandsOf } from './demands.ts';
import { ABILITY_WORDS, puzzleScores } from './words.ts';
import './widgets.css';

/** Fills a bar or a ring, from 0 to 1. */
export function setFill(element: HTMLElement, share: number): void {
  element.style.setProperty('--wo-fill', share.toFixed(2));
}

export function bar(share = 1): HTMLElement {
  const element = h('span', { class: 'wo-bar' });
  setFill(element, share);
  return element;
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

/** A puzzle's pushes or moves against par, for the won screen. Nothing if par is not known. */
export function parFigures(world: World, best?: Solution): HTMLElement[] {
  return puzzleScores(world, best).flatMap(({ name, count, par }) =>
    par === undefined
      ? []
      : figure(name, `${count}`, count <= par ? 'The fewest possible!' : `Par is ${par}`),
  );
}

/** The hero's part of the intro card. A level where nothing hurts gives no room to its ability. */
export function heroIntro({ atlas, level }: Dungeon, hero: HeroId): HTMLElement {
  if (!demandsOf(level).hasDanger) return h('div', { class: 'wo-intro-hero' }, portrait(atlas, hero));
  const { name, effect } = ABILITY_WORDS[HEROES[hero].ability];
  return h(
    'div',
    { class: 'wo-intro-hero' },
    portrait(atlas, hero),
    h('p', {}, h('b', {}, HEROES[hero].name), `${name}: ${effect}`),
  );
}
