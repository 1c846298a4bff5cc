import { expect, test } from 'vitest';
import { findLevels } from '../../site/gallery/query.ts';

const plain = { tagline: '', author: '', tags: [], theme: 'keep', custom: false, width: 9, height: 9 };
const levels = [
  {
    ...plain,
    id: 'a',
    title: 'Room 10',
    author: 'Zoë',
    difficulty: 'hard',
    difficultyScore: 70,
    parTicks: 900,
  },
  {
    ...plain,
    id: 'b',
    title: 'room 9',
    tags: ['maze'],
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
  ['kind=custom', 'c'],
  ['theme=keep&progress=open', 'a'],
  ['progress=won', 'b'],
  ['difficulty=hard', 'a'],
  ['tag=maze', 'b'],
  ['author=Zoë', 'a'],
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
