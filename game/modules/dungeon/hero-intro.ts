import { h } from '../../host/ui/dom.ts';
import { HEROES, type HeroId } from '../../sim/tuning.ts';
import type { LoadedAtlas } from '../../view/load-atlas.ts';
import { portrait } from './sprite-image.ts';
import { ABILITY_WORDS } from './words.ts';

/** The hero's part of the intro card. */
export function heroIntro(atlas: LoadedAtlas, hero: HeroId): HTMLElement {
  const { name, effect } = ABILITY_WORDS[HEROES[hero].ability];
  return h(
    'div',
    { class: 'wo-intro-hero' },
    portrait(atlas, hero),
    h('p', {}, h('b', {}, HEROES[hero].name), `${name}: ${effect}`),
  );
}
