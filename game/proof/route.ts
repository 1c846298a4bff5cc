import { oncePerLevel } from '../level/level.ts';
import { allGatesShut, isSolid } from '../level/rules.ts';
import { wiringOf } from '../level/wiring.ts';
import { Flood } from './flood.ts';
import { prove } from './proof.ts';

/** Each leg may flood the whole map, so the total is capped to keep the time in step with the map's size. */
const FLOODS_OF_THE_MAP = 64;

/** A route can cross the map once for each trigger. Any one leg is shorter than this. */
export const MOST_ROUTE_CELLS = 1 << 20;

/**
 * A shortest walk to each step of the proof in turn: one leg a step, each starting where the last one ended.
 * The legs that would pass either of the limits above are left out.
 */
export const routeOf = oncePerLevel((level): Int32Array[] => {
  const wiring = wiringOf(level);
  const open = allGatesShut(wiring);
  const flood = new Flood(level);
  const legs: Int32Array[] = [];
  let visitsLeft = FLOODS_OF_THE_MAP * level.tiles.length;
  let cellsLeft = MOST_ROUTE_CELLS;
  let at = level.start;

  for (const step of prove(level).steps) {
    if (visitsLeft <= 0) break;
    flood.restart(at);
    visitsLeft -= flood.spread((cell) => !isSolid(wiring, open, cell), step.from).length;
    const leg = flood.pathTo(step.from);
    cellsLeft -= leg.length;
    if (cellsLeft < 0) break;
    legs.push(leg);
    const trigger = wiring.triggerAt.get(step.cell);
    if (trigger) open[trigger.circuit] = 1;
    at = step.from;
  }
  return legs;
});
