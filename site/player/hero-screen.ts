import { button, h } from '../../game/host/ui/dom.ts';
import type { MenuItem, Screen } from '../../game/host/ui/menus.ts';
import { bar, portrait, spriteImage } from '../../game/modules/dungeon/widgets.ts';
import { ABILITY_WORDS } from '../../game/modules/dungeon/words.ts';
import { HERO_IDS, HEROES, TICKS_PER_SECOND, type HeroId, type HeroStats } from '../../game/sim/tuning.ts';
import type { LoadedAtlas } from '../../game/view/load-atlas.ts';

const STATS: Record<string, (hero: HeroStats) => number> = {
  Health: (hero) => hero.health,
  Speed: (hero) => hero.speed,
  Damage: (hero) => hero.damage,
  'Shots/s': (hero) => TICKS_PER_SECOND / hero.reloadTicks,
};

/** Each bar is full for the hero who is best at it. */
function statBars(hero: HeroStats): HTMLElement[] {
  return Object.entries(STATS).map(([name, measure]) => {
    const most = Math.max(...Object.values(HEROES).map(measure));
    const caption = h(
      'span',
      { class: 'wo-caption' },
      name,
      h('span', {}, `${Number(measure(hero).toFixed(1))}`),
    );
    return h('span', { 'data-stat': name }, caption, bar(measure(hero) / most));
  });
}

function card(atlas: LoadedAtlas, id: HeroId): HTMLElement[] {
  const hero = HEROES[id];
  const { name, effect } = ABILITY_WORDS[hero.ability];
  return [
    h('span', { class: 'wo-portrait' }, portrait(atlas, id), h('b', {}, hero.name)),
    h('span', { class: 'wo-stats' }, ...statBars(hero)),
    h(
      'span',
      { class: 'wo-ability' },
      h('span', {}, spriteImage(atlas, `ability/${hero.ability}`), name),
      h('small', {}, effect),
    ),
  ];
}

export function heroScreen(
  atlas: LoadedAtlas,
  current: HeroId,
  choose: (id: HeroId) => void,
  back: MenuItem,
): Screen {
  const cards = HERO_IDS.map((id) => {
    const chosen = id === current;
    const control = button('', () => choose(id), {
      class: 'wo-button wo-hero',
      'aria-pressed': `${chosen}`,
      'data-focus': chosen,
    });
    control.append(...card(atlas, id));
    return control;
  });
  return {
    name: 'heroes',
    title: 'Choose your hero',
    body: [h('div', { class: 'wo-heroes' }, ...cards)],
    items: [back],
    music: 'menu',
  };
}
