import { expect, test } from 'vitest';
import { findLevels } from '../../site/gallery/query.ts';

const plain = { tagline: '', author: '', tags: [], theme: 'keep', custom: false, width: 9, height: 9 };
const levels = [
  {
    ...plain,
    id: 'a',
    title: 'Room 10',
    author: 'Zoë',
    added: '2024-12-31',
    difficulty: 'hard',
    difficultyScore: 70,
    parTicks: 900,
  },
  {
    ...plain,
    id: 'b',
    title: 'room 9',
    tags: ['maze'],
    added: '2025-01-01',
    difficulty: 'easy',
    difficultyScore: 0,
    parTicks: 300,
  },
  { ...plain, id: 'c', title: 'Étude', tagline: 'A cold maze', theme: 'frost', custom: true, width: 3 },
];
const standing = { won: new Set(['b']), bestTime: (id) => (id === 'b' ? 12 : undefined) };

test.each([
  ['', 'abc'],
  ['q=ETUDE', 'c'],
  ['q=zoe', 'a'],
  ['q=maze', 'bc'],
  ['q=+maze++cold', 'c'],
  ['q=.*', ''],
  ['q=frost', 'c'],
  ['q=hard+room', 'a'],
  ['kind=custom', 'c'],
  ['theme=keep&progress=open', 'a'],
  ['progress=won', 'b'],
  ['difficulty=hard', 'a'],
  ['tag=maze', 'b'],
  ['author=Zoë', 'a'],
  ['sort=newest', 'bac'],
  ['sort=title', 'cba'],
  ['sort=easiest', 'bac'],
  ['sort=hardest', 'abc'],
  ['sort=par', 'bac'],
  ['sort=size', 'cab'],
  ['sort=best', 'bac'],
  ['sort=constructor&utm=1', 'abc'],
])('?%s finds "%s"', (query, ids) => {
  expect(
    findLevels(levels, new URLSearchParams(query), standing)
      .map(({ id }) => id)
      .join(''),
  ).toBe(ids);
});

const finds = (q, level) =>
  findLevels([{ ...plain, id: 'x', title: '', ...level }], new URLSearchParams({ q }), standing).length === 1;

test.each([
  ['O’Neil', "O'Neil"],
  ['oneil', 'O´Neil'],
  ['oresund', 'Øresund'],
  ['strasse', 'Straße'],
  ['GROẞ', 'gross'],
  ['lodz', 'Łódź'],
  ['aegir thor', 'Ægir Þór'],
  ['kirmizi', 'Kırmızı'],
  ['οδοσ', 'ΟΔΌΣ'],
  ['one-way', 'One–way'],
  ['"cave"', '«Cave»'],
  ['ＣＡＶＥ', 'cave'],
])('%s and %s find each other', (one, other) => {
  expect([finds(one, { title: other }), finds(other, { author: one })]).toEqual([true, true]);
});

test.each([
  ['boss', { boss: 'Grim Warden' }, true],
  ['warden', { boss: 'Grim Warden' }, true],
  ['boss', {}, false],
  ['tom', { id: 'custom_cave', custom: true }, false],
  ['eve', { id: 'level_3' }, false],
  ['custom_cave', { id: 'custom_cave', custom: true }, true],
  ['tom', { title: 'Phantom' }, true],
  ['迷', { title: '地下迷路' }, true],
])('%s in %j is %s', (q, level, found) => expect(finds(q, level)).toBe(found));
