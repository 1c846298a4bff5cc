import { describe, expect, it } from 'vitest';
import { propGlow } from '../../../game/art/props/glow.ts';
import { propSprites } from '../../../game/art/props/index.ts';
import { BUILT_IN_REGISTRY } from '../../../game/level/registry.ts';
import { difference, edges, painted, pairs, sizeOf } from './pixels.ts';

const sheet = propSprites();
const props = BUILT_IN_REGISTRY.tiles.filter((tile) => tile.role === 'prop');
const HALF_A_CELL = (16 * 16) / 2;

describe.each(props)('$name', ({ sprite, variants, solid }) => {
  const names = Array.from({ length: variants }, (_, index) => `prop/${sprite}/${index + 1}`);

  it('has exactly the variants of the registry, each one cell', () => {
    const stills = Object.keys(sheet).filter((name) => new RegExp(`^prop/${sprite}/\\d+$`).test(name));
    expect(stills).toEqual(names);
    for (const name of names) expect(sizeOf(sheet[name]), name).toBe('16x16');
  });

  it('has no two variants that differ only in hue or in a few pixels', () => {
    const alike = pairs(names).filter(([a, b]) => difference(edges(sheet[a]), edges(sheet[b])) < 20);
    expect(alike).toEqual([]);
  });

  it(solid ? 'fills most of its cell' : 'leaves most of its cell clear', () => {
    expect(names.filter((name) => painted(sheet[name]) > HALF_A_CELL !== solid)).toEqual([]);
  });

  it('flickers if and only if it glows', () => {
    names.forEach((name, index) => {
      const frames = Object.keys(sheet).filter((key) => key === name || key.startsWith(`${name}/`));
      const distinct = new Set(frames.map((key) => sheet[key].join('')));
      expect(distinct.size, name).toBe(propGlow(sprite, index + 1) ? 4 : 1);
    });
  });
});

it('gives no glow to a sprite of another registry', () => {
  expect(propGlow('__proto__', 1)).toBeUndefined();
});
