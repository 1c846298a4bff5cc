import { expect, it } from 'vitest';
import { foundingDay, isNew } from '../../site/gallery/new-levels.ts';

it.each([
  ['a pack that has just begun', ['2025-06-03', '2025-06-01', '2025-06-07'], []],
  ['a pack of one level', ['2025-06-09'], []],
  ['a young pack that has grown', ['2025-06-01', '2025-06-01', '2025-06-08'], ['2025-06-08']],
  ['an old pack', ['2024-01-01', '2025-05-11', '2025-05-12'], ['2025-05-12']],
  ['a pack whose other levels have no date', ['2025-06-09', undefined], ['2025-06-09']],
])('marks what is new in %s', (_, days, marked) => {
  const founded = foundingDay(days.map((added) => ({ added })));
  expect(days.filter((added = '') => isNew(added, founded, Date.parse('2025-06-10')))).toEqual(marked);
});
