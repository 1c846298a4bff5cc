import { neighbour, NO_CELL, oncePerLevel, type Cell } from '../level/level.ts';
import { prove } from './proof.ts';
import { allGatesShut, isSolid } from '../level/rules.ts';
import { wiringOf } from '../level/wiring.ts';

/** Each leg may search the whole map, so the total is capped to keep the time in step with the map's size. */
const SEARCHES_OF_THE_MAP = 64;

/**
 * A shortest walk to each step of the proof in turn: one leg a step, each starting where the last one ended.
 * It has fewer legs than steps only for a map whose many steps all lie far apart.
 */
export const routeOf = oncePerLevel((level): Cell[][] => {
  const wiring = wiringOf(level);
  const open = allGatesShut(wiring);
  const cellCount = level.tiles.length;
  const seenInLeg = new Int32Array(cellCount);
  const cameFrom = new Int32Array(cellCount);
  const queue = new Int32Array(cellCount);
  const legs: Cell[][] = [];
  let visitsLeft = SEARCHES_OF_THE_MAP * cellCount;
  let at = level.start;

  for (const step of prove(level).steps) {
    if (visitsLeft <= 0) break;
    const stamp = legs.length + 1;
    let size = 0;
    queue[size++] = at;
    seenInLeg[at] = stamp;
    cameFrom[at] = NO_CELL;
    for (let head = 0; head < size && seenInLeg[step.from] !== stamp; head++) {
      for (let side = 0; side < 4; side++) {
        const next = neighbour(level, queue[head], side);
        if (isSolid(wiring, open, next) || seenInLeg[next] === stamp) continue;
        seenInLeg[next] = stamp;
        cameFrom[next] = queue[head];
        queue[size++] = next;
      }
    }
    visitsLeft -= size;
    const leg: Cell[] = [];
    for (let cell = step.from; cell !== NO_CELL; cell = cameFrom[cell]) leg.push(cell);
    legs.push(leg.reverse());
    const trigger = wiring.triggerAt.get(step.cell);
    if (trigger) open[trigger.circuit] = 1;
    at = step.from;
  }
  return legs;
});
