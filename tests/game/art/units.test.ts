import { describe, expect, it } from 'vitest';
import { allSprites } from '../../../game/art/atlas.ts';
import { BOSS_NAMES } from '../../../game/mechanics/boss/rules.ts';
import { FACINGS } from '../../../game/sim/input.ts';
import { HERO_IDS, HEROES } from '../../../game/sim/tuning.ts';
import { difference, pairs, silhouette, sizeOf } from './pixels.ts';

const sheet = allSprites();
const facings = Object.keys(FACINGS);

describe.each([
  { size: '16x20', apart: 20, units: [...HERO_IDS.map((id) => `hero/${id}`), 'chaser'] },
  { size: '40x40', apart: 150, units: BOSS_NAMES.map((_, index) => `boss/${index}`) },
])('units of $size', ({ size, apart, units }) => {
  it.each(units)('%s walks in four different frames each way', (unit) => {
    for (const facing of facings) {
      const frames = [0, 1, 2, 3].map((frame) => sheet[`${unit}/${facing}/${frame}`]);
      expect(frames.map(sizeOf)).toEqual([size, size, size, size]);
      for (const [a, b] of pairs(frames)) expect(difference(a, b), facing).toBeGreaterThan(3);
    }
  });

  it.each(units)('%s shows which way it faces', (unit) => {
    for (const [a, b] of pairs(facings)) {
      expect(difference(sheet[`${unit}/${a}/0`], sheet[`${unit}/${b}/0`]), `${a}, ${b}`).toBeGreaterThan(
        apart,
      );
    }
  });

  it.each(facings)('each has its own silhouette facing %s', (facing) => {
    const shape = (unit: string) => silhouette(sheet[`${unit}/${facing}/0`]);
    expect(pairs(units).filter(([a, b]) => difference(shape(a), shape(b)) < apart)).toEqual([]);
  });
});

it('has a different shot for each hero and the boss', () => {
  const shots = [...HERO_IDS, 'boss'].map((id) => sheet[`shot/${id}`].join(''));
  expect(new Set(shots).size).toBe(shots.length);
});

it('has a different icon for each ability', () => {
  const icons = HERO_IDS.map((id) => sheet[`ability/${HEROES[id].ability}`]);
  for (const icon of icons) expect(sizeOf(icon)).toBe('16x16');
  for (const [a, b] of pairs(icons)) expect(difference(a, b)).toBeGreaterThan(60);
});
