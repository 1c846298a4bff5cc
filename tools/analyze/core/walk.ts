// The shortest route as cells, and what lies near it.
import { cellsWithRole, oncePerLevel, type Cell } from '../../../game/level/level.ts';
import { SOLID, wiringOf } from '../../../game/level/wiring.ts';
import { Flood } from '../../../game/proof/flood.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import { solutionOf } from '../../../game/proof/solution.ts';

/** What lies within this many moves of the route is on the way. */
export const NEAR = 6;

/** Each cell that the hero stands on, from the start. Null if there is no route, or it is too long to trace. */
export const walkOf = oncePerLevel((level): Cell[] | null => {
  const { beatable, steps, legs } = solutionOf(level);
  if (!beatable || legs.length < steps.length) return null;
  const walk = [level.start];
  for (const leg of legs) for (let move = 1; move < leg.length; move++) walk.push(leg[move]);
  return walk;
});

/** For each cell, how often the route comes to it. */
export const visitsOf = oncePerLevel((level): Int32Array => {
  const visits = new Int32Array(level.tiles.length);
  for (const cell of walkOf(level) ?? []) visits[cell]++;
  return visits;
});

interface Surroundings {
  /** How many cells can be reached. */
  readonly floor: number;
  /** Those of them that are not on the way, which includes all that lies behind a gate that the route leaves shut. */
  readonly unneeded: Int32Array;
  readonly chasers: number;
}

export const surroundingsOf = oncePerLevel((level): Surroundings => {
  const { locks, panels } = wiringOf(level);
  const walk = walkOf(level) ?? [];
  const shut = new Set([SOLID, ...panels.map(({ circuit }) => circuit)]);
  const flood = new Flood(level);
  for (const cell of walk) {
    shut.delete(locks[cell]);
    flood.enter(cell);
  }
  const moves = new Uint8Array(locks.length);
  flood.spread((cell, from) => {
    if (moves[from] === NEAR || shut.has(locks[cell])) return false;
    moves[cell] = moves[from] + 1;
    return true;
  });
  const { reached } = reachOf(level);
  const unneeded = new Int32Array(locks.length);
  let [floor, count] = [0, 0];
  for (let cell = 0; cell < locks.length; cell++) {
    if (!reached[cell]) continue;
    floor++;
    if (!flood.reached[cell]) unneeded[count++] = cell;
  }
  const chasers = cellsWithRole(level, 'chaser').filter((cell) => flood.reached[cell]).length;
  return { floor, unneeded: unneeded.subarray(0, count), chasers };
});
