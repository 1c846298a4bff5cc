import type { Save } from '../../game/host/save/save.ts';
import { bestScoresText } from '../../game/host/save/scores.ts';
import { button, h } from '../../game/host/ui/dom.ts';
import { icon } from '../../game/host/ui/icons.ts';
import type { MenuItem, Screen } from '../../game/host/ui/menus.ts';
import type { Library, LibraryEntry } from './library.ts';

function card(level: LibraryEntry, number: number, save: Save, won: boolean): Node[] {
  const { published, details } = level;
  return [
    published
      ? h('img', { loading: 'lazy', src: published.thumbnailUrl, alt: '' })
      : h('span', { class: 'wo-no-picture' }, 'From the editor'),
    h('b', { dir: 'auto' }, details.custom ? '' : `${number}. `, level.title),
    h('small', {}, bestScoresText(save, level.id, published?.hash) || (won ? 'Completed' : 'Not yet won')),
    ...(details.custom ? [h('span', { class: 'wo-badge' }, 'Custom')] : []),
    ...(won ? [h('span', { class: 'wo-won', role: 'img', 'aria-label': 'Completed' }, icon('tick'))] : []),
  ];
}

export function levelScreen(
  library: Library,
  save: Save,
  choose: (level: LibraryEntry) => void,
  back: MenuItem,
): Screen {
  const won = new Set(save.completed);
  const body = library.flatMap(({ title, levels }) => {
    const cards = levels.map((level, index) => {
      const control = button('', () => choose(level), {
        class: 'wo-button wo-card',
        'data-focus': level.id === save.last_played,
      });
      control.append(...card(level, index + 1, save, won.has(level.id)));
      return control;
    });
    const count = `${levels.filter(({ id }) => won.has(id)).length} / ${levels.length}`;
    return [h('h3', {}, title, h('span', {}, count)), h('div', { class: 'wo-levels' }, ...cards)];
  });
  if (!body.some((part) => part.querySelector('[data-focus]')))
    body[1]?.firstElementChild?.setAttribute('data-focus', '');
  return { name: 'levels', title: 'Levels', body, items: [back], music: 'menu' };
}
