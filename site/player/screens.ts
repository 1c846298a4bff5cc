// The screens that the portal adds to the host's.
import type { Save } from '../../game/host/save/save.ts';
import { bestScoresText } from '../../game/host/save/scores.ts';
import { button, h } from '../../game/host/ui/dom.ts';
import { icon } from '../../game/host/ui/icons.ts';
import type { MenuItem, Menus, Screen } from '../../game/host/ui/menus.ts';
import { gauge, portrait, setFill, spriteImage } from '../../game/modules/dungeon/widgets.ts';
import { ABILITY_WORDS } from '../../game/modules/dungeon/words.ts';
import { HERO_IDS, HEROES, TICKS_PER_SECOND, type HeroId, type HeroStats } from '../../game/sim/tuning.ts';
import type { LoadedAtlas } from '../../game/view/load-atlas.ts';
import type { Library, LibraryEntry } from './library.ts';

const STATS: Record<string, (hero: HeroStats) => number> = {
  Health: (hero) => hero.health,
  Speed: (hero) => hero.speed,
  Damage: (hero) => hero.damage,
  'Shots/s': (hero) => TICKS_PER_SECOND / hero.reloadTicks,
};

/** Each bar is full for the hero who is best at it. */
function statBars(hero: HeroStats): HTMLElement[] {
  return Object.entries(STATS).map(([name, measure]) => {
    const stat = h('span', { 'data-stat': name }, ...gauge(name, `${Number(measure(hero).toFixed(1))}`));
    setFill(stat, measure(hero) / Math.max(...Object.values(HEROES).map(measure)));
    return stat;
  });
}

export function heroScreen(
  atlas: LoadedAtlas,
  current: HeroId,
  choose: (id: HeroId) => void,
  back: MenuItem,
): Screen {
  const cards = HERO_IDS.map((id) => {
    const hero = HEROES[id];
    const { name, effect } = ABILITY_WORDS[hero.ability];
    const ability = h('span', {}, spriteImage(atlas, `ability/${hero.ability}`), name);
    const parts = [
      h('span', { class: 'wo-portrait' }, portrait(atlas, id), h('b', {}, hero.name)),
      h('span', { class: 'wo-stats' }, ...statBars(hero)),
      h('span', { class: 'wo-ability' }, ability, h('small', {}, effect)),
    ];
    const state = { 'aria-pressed': `${id === current}`, 'data-focus': id === current };
    return button(parts, () => choose(id), { class: 'wo-button wo-hero', ...state });
  });
  const body = [h('div', { class: 'wo-heroes' }, ...cards)];
  return { name: 'heroes', title: 'Choose your hero', body, items: [back], music: 'menu' };
}

export function levelScreen(
  library: Library,
  save: Save,
  choose: (level: LibraryEntry) => void,
  back: MenuItem,
): Screen {
  const won = new Set(save.completed);
  const all = library.flatMap(({ levels }) => levels);
  const focused = all.find(({ id }) => id === save.last_played) ?? all[0];
  const card = (level: LibraryEntry, index: number): HTMLElement => {
    const { id, title, published, details } = level;
    const parts = [
      published
        ? h('img', { loading: 'lazy', src: published.thumbnailUrl, alt: '' })
        : h('span', { class: 'wo-no-picture' }, 'From the editor'),
      h('b', { dir: 'auto' }, !details.custom && `${index + 1}. `, title),
      h(
        'small',
        {},
        bestScoresText(save, id, published?.hash) || (won.has(id) ? 'Completed' : 'Not yet won'),
      ),
      details.custom && h('span', { class: 'wo-badge' }, 'Custom'),
      won.has(id) && h('span', { class: 'wo-won', role: 'img', 'aria-label': 'Completed' }, icon('tick')),
    ];
    return button(parts, () => choose(level), {
      class: 'wo-button wo-card',
      'data-focus': level === focused,
    });
  };
  const body = library.flatMap(({ title, levels }) => {
    const count = `${levels.filter(({ id }) => won.has(id)).length} / ${levels.length}`;
    return [h('h3', {}, title, h('span', {}, count)), h('div', { class: 'wo-levels' }, ...levels.map(card))];
  });
  return { name: 'levels', title: 'Levels', body, items: [back], music: 'menu' };
}

/** How many of each level's hints the player has asked for in this visit. */
const asked = new WeakMap<LibraryEntry, number>();

/** Shows a level's hints one by one. */
export function openHints(level: LibraryEntry, menus: Menus): void {
  const { hints = [] } = level.details;
  const count = asked.get(level) ?? 1;
  const next = (): void => {
    asked.set(level, count + 1);
    menus.back();
    openHints(level, menus);
  };
  const line = (hint: string, index: number): HTMLElement =>
    h('li', { dir: 'auto' }, h('span', { role: index === count - 1 && 'alert' }, hint));
  const list = h('ol', { class: 'wo-lines' }, ...hints.slice(0, count).map(line));
  const items = [count < hints.length ? { label: 'Next hint', choose: next } : undefined, menus.backItem];
  menus.open({ name: 'hints', title: `Hint ${count} of ${hints.length}`, body: [list], items });
  list.lastElementChild!.scrollIntoView({ block: 'nearest' });
}
