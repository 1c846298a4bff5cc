// The steps of a route, as things for the bot to go and do.
import { cellsWithRole, createLevel, neighbour, oncePerLevel, type Cell } from '../../../game/level/level.ts';
import type { Step } from '../../../game/proof/proof.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { firingCells, isPuzzle, isSolid } from '../../../game/level/rules.ts';
import { SOLID, wiringOf } from '../../../game/level/wiring.ts';
import { cellUnder } from '../../../game/sim/geometry.ts';
import type { World } from '../../../game/sim/world.ts';
import { spikesOf } from './ground.ts';

/** Spikes further than this many cells from safe ground cannot be crossed unhurt by every hero. */
const SPIKE_DEPTH = 6;

/** A route that keeps off the spikes that lie too deep, if the level has such spikes and such a route. */
export const routeRoundWideSpikes = oncePerLevel((level): readonly Step[] | undefined => {
  const { locks } = wiringOf(level);
  const isDeep = spikesOf(level).slice();
  const isWayOut = (cell: Cell): boolean => isDeep[cell] === 0 && locks[cell] !== SOLID;
  let deep = cellsWithRole(level, 'spikes');
  for (let depth = 0; depth < SPIKE_DEPTH; depth++) {
    const rim = deep.filter((cell) => [0, 1, 2, 3].some((side) => isWayOut(neighbour(level, cell, side))));
    for (const cell of rim) isDeep[cell] = 0;
    deep = deep.filter((cell) => isDeep[cell]);
  }
  if (deep.length === 0) return undefined;
  const tiles = level.tiles.slice();
  for (const cell of deep) tiles[cell] = level.registry.wall.index;
  const { beatable, steps } = solutionOf(createLevel({ ...level, tiles }));
  return beatable ? steps : undefined;
});

/** The cells from which it can be done. A lever can be in reach from two corridors, so only those beside the route's count. */
export function targetsOf(world: World, goal: Step): Cell[] {
  if (goal.kind === 'boss') return [cellUnder(world.level, world.boss!)];
  if (isPuzzle(world.level)) return [goal.from];
  const { level, wiring, open } = world;
  const trigger = wiring.triggerAt.get(goal.cell);
  if (!trigger) return [goal.cell];
  const free = firingCells(level, trigger).filter((cell) => !isSolid(wiring, open, cell));
  const joined = new Set([goal.from]);
  for (const cell of joined)
    for (const side of [0, 1, 2, 3])
      if (free.includes(neighbour(level, cell, side))) joined.add(neighbour(level, cell, side));
  return [...joined];
}
