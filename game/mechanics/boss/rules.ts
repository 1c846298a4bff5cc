import crc32 from 'crc-32';
import type { LevelDetails } from '../../level/details.ts';
import { cellX, cellY, NO_CELL, oncePerLevel, type Area } from '../../level/level.ts';
import { flood, tilesThat } from '../../proof/flood.ts';
import type { Rules } from '../rules.ts';

export default {
  boss: { group: 'enemy', solid: false, goal: true, verb: 'defeat', takesBlock: 'once-taken' },
} satisfies Rules;

export const BOSS_NAMES = ['Mr. Green', 'Mr. Orange', 'Gen. Frost', 'The Archer', 'Mr. Shadow'] as const;

/** What decides a level's boss. */
export type BossChoice = Pick<LevelDetails, 'id' | 'boss'>;

/** Which figure a level gets, as an index into `BOSS_NAMES`: the one that it names, or else one by its id. They all fight alike. */
export function bossIndexOf({ id, boss }: BossChoice): number {
  const named = BOSS_NAMES.findIndex((name) => name.toLowerCase() === boss?.toLowerCase());
  return named === -1 ? (crc32.str(id) >>> 0) % BOSS_NAMES.length : named;
}

export function bossNameOf(details: BossChoice): string {
  return details.boss ?? BOSS_NAMES[bossIndexOf(details)];
}

/** The bounding box of the cells joined to the boss when only walls and gates block. */
export const arenaOf = oncePerLevel((level): Area | null => {
  if (level.boss === NO_CELL) return null;
  const room = flood(
    level,
    level.boss,
    tilesThat(level, ({ role, solid }) => !solid || role === 'prop'),
  );
  let [left, right, first, last] = [level.width, 0, level.boss, level.boss];
  for (let index = 0; index < room.length; index++) {
    const cell = room[index];
    const x = cellX(level, cell);
    left = Math.min(left, x);
    right = Math.max(right, x);
    first = Math.min(first, cell);
    last = Math.max(last, cell);
  }
  const top = cellY(level, first);
  return { x: left, y: top, width: right - left + 1, height: cellY(level, last) - top + 1 };
});
