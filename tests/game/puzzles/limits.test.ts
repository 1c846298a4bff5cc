// Levels as large as designers make them.
import { expect, test } from 'vitest';
import { deadEndOf } from '../../../game/proof/puzzle/dead-end.ts';
import { solvePuzzle } from '../../../game/proof/puzzle/solve.ts';
import { puzzle } from '../../support/puzzles.ts';

const HALL = [
  'P$.$.$.$.$W..',
  '..........+..',
  '.$.$.$.$.$W.X',
  '..........<..',
  '.$.$.$.$.$WWW',
  '..........WWW',
  '!$.$.$.$.$WWW',
];

test('twenty coins in an open room have an exact route, and are proved to hold no dead end', () => {
  const level = puzzle(...HALL);
  expect(solvePuzzle(level)).toMatchObject({ exact: true, moves: 46 });
  expect(deadEndOf(level)).toBe(false);
});

test('a solution with blocks pulls only the levers whose gates it uses', () => {
  const level = puzzle(
    'L3 . . P Q . @ W .',
    '.  . . . . . . G3 .',
    'L2 . . . . . W W W',
    '. . . . . . G2 . X',
  );
  const levers = solvePuzzle(level).steps.filter(({ kind }) => kind === 'lever');
  expect(levers.map(({ cell }) => level.digits[cell])).toEqual([2]);
});
