import { describe, expect, it } from 'vitest';
import { allSprites } from '../../../game/art/atlas.ts';
import { BOSS_NAMES } from '../../../game/mechanics/boss/rules.ts';
import { FACINGS } from '../../../game/sim/input.ts';
import { HERO_IDS, HEROES } from '../../../game/sim/tuning.ts';
import { distinct, sizeOf } from './pixels.ts';

const sheet = allSprites();
const facings = Object.keys(FACINGS);

describe.each([
  { size: '16x20', units: [...HERO_IDS.map((id) => `hero/${id}`), 'chaser'] },
  { size: '40x40', units: BOSS_NAMES.map((_, index) => `boss/${index}`) },
])('units of $size', ({ size, units }) => {
  it.each(units)('%s has four frames for each way that it faces, no two alike', (unit) => {
    const frames = facings.flatMap((facing) =>
      [0, 1, 2, 3].map((frame) => sheet[`${unit}/${facing}/${frame}`]),
    );
    expect(new Set(frames.map(sizeOf))).toEqual(new Set([size]));
    expect(distinct(frames)).toBe(16);
  });
});

it('has a different shot for each hero and the boss', () => {
  const shots = [...HERO_IDS, 'boss'].map((id) => sheet[`shot/${id}`]);
  expect(distinct(shots)).toBe(shots.length);
});

it('has a different icon for each ability', () => {
  const icons = HERO_IDS.map((id) => sheet[`ability/${HEROES[id].ability}`]);
  for (const icon of icons) expect(sizeOf(icon)).toBe('16x16');
  expect(distinct(icons)).toBe(icons.length);
});
