import { describe, expect, it } from 'vitest';
import { propGlow } from '../../../game/art/props/glow.ts';
import { propSprites } from '../../../game/art/props/index.ts';
import { BUILT_IN_REGISTRY } from '../../../game/level/registry.ts';
import { sizeOf } from './pixels.ts';

const sheet = propSprites();
const props = BUILT_IN_REGISTRY.tiles.filter((tile) => tile.role === 'prop');

describe.each(props)('$name', ({ sprite, variants }) => {
  const names = Array.from({ length: variants }, (_, index) => `prop/${sprite}/${index + 1}`);

  it('has exactly the variants of the registry, each one cell', () => {
    const stills = Object.keys(sheet).filter((name) => new RegExp(`^prop/${sprite}/\\d+$`).test(name));
    expect(stills).toEqual(names);
    for (const name of names) expect(sizeOf(sheet[name]), name).toBe('16x16');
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
