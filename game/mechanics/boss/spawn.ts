import { flood } from '../../proof/flood.ts';
import { oncePerLevel } from '../../level/level.ts';
import { startingBoard, twoWaySteps } from '../../level/moves.ts';
import { wiringOf } from '../../level/wiring.ts';
import { overlapsSolid } from '../../sim/collision.ts';
import { centreOf, type Point } from '../../sim/geometry.ts';
import { CELL, half } from '../../sim/tuning.ts';

export const BOSS_HALF = half(150);

/** The boss covers three cells each way, with this much room to spare on each side. */
const SLACK = (3 * CELL) / 2 - BOSS_HALF;

/**
 * The place nearest to its cell where the boss fits, or null. Its room ends at every solid cell,
 * so it never starts anywhere that the proof would tell apart from its own cell.
 */
export const bossSpawnOf = oncePerLevel((level): Point | null => {
  const terrain = { level, wiring: wiringOf(level), ...startingBoard(level) };
  const home = centreOf(level, level.boss);
  if (!overlapsSolid(terrain, home.x, home.y, BOSS_HALF)) return home;

  let nearest: Point | null = null;
  let least = Infinity;
  for (const cell of flood(level, level.boss, twoWaySteps(level, terrain))) {
    const centre = centreOf(level, cell);
    const x = Math.min(Math.max(home.x, centre.x - SLACK), centre.x + SLACK);
    const y = Math.min(Math.max(home.y, centre.y - SLACK), centre.y + SLACK);
    const distance = (x - home.x) * (x - home.x) + (y - home.y) * (y - home.y);
    if (distance >= least || overlapsSolid(terrain, x, y, BOSS_HALF)) continue;
    nearest = { x, y };
    least = distance;
  }
  return nearest;
});
