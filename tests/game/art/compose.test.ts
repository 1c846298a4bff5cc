import { expect, it } from 'vitest';
import { ink, inkPaired, stack } from '../../../game/art/sprite.ts';

it('outlines a part, and mirrors a half', () => {
  expect(ink('R')).toEqual(['.k.', 'kRk', '.k.']);
  expect(inkPaired('Rg')).toEqual(['.kkkk.', 'kRggRk', '.kkkk.']);
});

it('paints later layers on top, except where they are clear', () => {
  expect(stack(4, 1, [['RRR'], 0, 0], [['g.g'], 1, 0])).toEqual(['RgRg']);
});

it.each([
  [-1, -1, ['b..', '...']],
  [2, 1, ['...', '..R']],
  [-3, 0, ['...', '...']],
  [4, 0, ['...', '...']],
])('clips a layer at (%i, %i)', (left, top, expected) => {
  expect(stack(3, 2, [['Rg', 'yb'], left, top])).toEqual(expected);
});
