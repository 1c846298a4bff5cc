import type { Level } from '../../level/level.ts';
import { goalsOf } from '../../level/rules.ts';
import { wiringOf } from '../../level/wiring.ts';
import { prove } from '../proof.ts';
import { requiredOf } from '../required.ts';
import { movesOf, walkInOrder, walkNearestFirst, withoutIdleTriggers, type Route } from '../route.ts';
import { UNREACHED } from '../search.ts';
import { estimateOf } from './estimate.ts';
import { Stops } from './stops.ts';
import { Sweep } from './sweep.ts';

/** The budget of one level. It counts work, so that every machine gives the same answer. */
const WORK = 900_000_000;

/** Each sweep gives the next a route to beat. The last has room for every set of `SURE_TASKS`. */
const WIDTHS = { plain: 48, estimated: [48, 1000, 50_000] };

/** 16 triggers, the key and the boss. With more, the last sweep either ends early or not at all, so it gets less. */
const SURE_TASKS = 18;
const WORK_OF_A_LONG_SHOT = 150_000_000;

/** With more triggers, goals and cells of gates than this, the search is not tried. */
const MOST_PARTS = 10_000;

export interface Shortest extends Route {
  /** Null if the route is too long to trace. */
  readonly moves: number | null;
  /** Whether no route has fewer moves. */
  readonly exact: boolean;
}

function countParts(level: Level): number {
  const { triggers, panels } = wiringOf(level);
  return panels.reduce((sum, { cells }) => sum + cells.length, triggers.length + goalsOf(level).size);
}

function requiredTasks(level: Level, stops: Stops): number[] {
  const circuits = new Set(requiredOf(level)?.gates.map(({ circuit }) => circuit));
  const tasks = Array.from({ length: stops.tasks }, (_, task) => task);
  return tasks.filter((task) => task < stops.goals || circuits.has(stops.circuitOf[task]));
}

function nearestFirst(level: Level): Shortest {
  const route = walkNearestFirst(level, prove(level).steps);
  const moves = route.legs.length === route.steps.length ? movesOf(route.legs) : null;
  return { ...withoutIdleTriggers(level, route), moves, exact: false };
}

function routeFound(level: Level, sweep: Sweep, exact: boolean): Shortest {
  const route = walkInOrder(level, [...sweep.steps()!, prove(level).steps.at(-1)!]);
  // A sweep that missed the best route may also have missed a shorter way between its own steps.
  const moves = route.legs.length === route.steps.length ? movesOf(route.legs) : sweep.moves;
  return { ...withoutIdleTriggers(level, route), moves, exact };
}

/** Of routes that are equally short, the proof's is the one that hints in play follow. */
function inOrderOfProof(level: Level, found: Shortest): Shortest {
  const { steps } = prove(level);
  if (steps.every(({ cell }, index) => cell === found.steps[index]?.cell)) return found;
  const route = walkInOrder(level, steps);
  const isAsShort = route.legs.length === steps.length && movesOf(route.legs) === found.moves;
  return isAsShort ? { ...found, ...withoutIdleTriggers(level, route) } : found;
}

/** The fewest moves that win a beatable level in which nothing ever shuts, or the best found within the budget. */
export function shortestRoute(level: Level, budget = { left: WORK }): Shortest {
  if (countParts(level) > MOST_PARTS) return nearestFirst(level);
  const stops = new Stops(level, budget);
  // Most levels leave so little choice that an estimate would cost more than it saves.
  const plain = new Sweep(stops, { budget, toBeat: UNREACHED, width: WIDTHS.plain });
  if (plain.run()) return inOrderOfProof(level, routeFound(level, plain, true));

  let best = nearestFirst(level);
  if (budget.left <= 0) return best;
  const estimate = estimateOf(stops, requiredTasks(level, stops));
  for (const width of WIDTHS.estimated) {
    if (width === WIDTHS.estimated.at(-1) && stops.tasks > SURE_TASKS)
      budget.left = Math.min(budget.left, WORK_OF_A_LONG_SHOT);
    const sweep = new Sweep(stops, { budget, toBeat: best.moves ?? UNREACHED, width, estimate });
    const exact = sweep.run();
    best = sweep.steps() ? routeFound(level, sweep, exact) : { ...best, exact };
    if (exact) break;
  }
  return best;
}
