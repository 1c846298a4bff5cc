// From the steps of a solution to the cells that are walked.
import { groupedBy } from '../level/collections.ts';
import { NO_CELL, type Cell, type Level } from '../level/level.ts';
import { allGatesShut, isSolid } from '../level/rules.ts';
import { wiringOf } from '../level/wiring.ts';
import { Flood } from './flood.ts';
import type { Step } from './proof.ts';

/** Each leg may flood the whole map, so the total is capped to keep the time in step with the map's size. */
const FLOODS_OF_THE_MAP = 64;
/** A small map may be flooded more often. */
const FEWEST_VISITS = 1 << 23;

/** A route can cross the map once for each trigger. Any one leg is shorter than this. */
const MOST_ROUTE_CELLS = 1 << 20;

export interface Route {
  /** What to do, in order, with the exit last. */
  readonly steps: readonly Step[];
  /** One for each step, starting where the last one ended. Those past either of the limits above are left out. */
  readonly legs: readonly Int32Array[];
}

export function movesOf(legs: Route['legs']): number {
  return legs.reduce((sum, leg) => sum + leg.length - 1, 0);
}

/** Takes steps one after another, each by a shortest way through the gates that are open by then. */
class Walker {
  readonly steps: Step[] = [];
  readonly legs: Int32Array[] = [];
  private readonly level: Level;
  private readonly open: Uint8Array;
  private readonly flood: Flood;
  private visitsLeft: number;
  private cellsLeft = MOST_ROUTE_CELLS;

  constructor(level: Level) {
    this.level = level;
    this.open = allGatesShut(wiringOf(level));
    this.flood = new Flood(level);
    this.visitsLeft = Math.max(FEWEST_VISITS, FLOODS_OF_THE_MAP * level.tiles.length);
  }

  /** Walks to the nearest cell that is wanted. Gives `NO_CELL` once past a limit. */
  walkTo(isWanted: (cell: Cell) => boolean): Cell {
    const { level, flood, open } = this;
    const wiring = wiringOf(level);
    if (this.visitsLeft <= 0 || this.cellsLeft < 0) return NO_CELL;
    const at = this.legs.at(-1)?.at(-1) ?? level.start;
    const { path, tried } = flood.seek(at, (cell) => !isSolid(wiring, open, cell), isWanted);
    this.visitsLeft -= tried;
    this.cellsLeft -= path.length;
    if (this.cellsLeft < 0) return NO_CELL;
    this.legs.push(path);
    return path.at(-1) ?? NO_CELL;
  }

  take(step: Step): void {
    const trigger = wiringOf(this.level).triggerAt.get(step.cell);
    if (trigger) this.open[trigger.circuit] = 1;
    this.steps.push(step);
  }
}

export function walkInOrder(level: Level, steps: readonly Step[]): Route {
  const walker = new Walker(level);
  for (const step of steps) {
    walker.walkTo((cell) => cell === step.from);
    walker.take(step);
  }
  return { steps, legs: walker.legs };
}

/** Always takes the nearest step that can be reached. That cannot go wrong, as nothing ever shuts. */
export function walkNearestFirst(level: Level, steps: readonly Step[]): Route {
  const walker = new Walker(level);
  const left = new Set(steps.slice(0, -1));
  const waiting = groupedBy(left, ({ from }) => from);
  while (left.size > 0) {
    const step = waiting.get(walker.walkTo((cell) => !!waiting.get(cell)?.length))?.shift();
    if (!step) break;
    walker.take(step);
    left.delete(step);
  }
  const exit = steps.at(-1)!;
  walker.walkTo((cell) => cell === exit.from);
  return { steps: [...walker.steps, ...left, exit], legs: walker.legs };
}

/** Leaves out the triggers that the route only happens to pass, and whose gates it never goes through. */
export function withoutIdleTriggers(level: Level, route: Route): Route {
  if (route.legs.length < route.steps.length) return route;
  const { locks, triggerAt, circuits } = wiringOf(level);
  const crossed = new Uint8Array(circuits.length);
  for (const leg of route.legs) for (const cell of leg) crossed[locks[cell]] = 1;
  const isIdle = ({ cell }: Step): boolean => triggerAt.has(cell) && !crossed[triggerAt.get(cell)!.circuit];
  if (!route.steps.some(isIdle)) return route;
  const steps: Step[] = [];
  const legs: Int32Array[] = [];
  let cells = [level.start];
  route.steps.forEach((step, index) => {
    for (const cell of route.legs[index].subarray(1)) cells.push(cell);
    if (isIdle(step)) return;
    steps.push(step);
    legs.push(Int32Array.from(cells));
    cells = [step.from];
  });
  return { steps, legs };
}
