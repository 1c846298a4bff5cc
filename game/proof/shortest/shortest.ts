import type { Level } from '../../level/level.ts';
import { goalsOf } from '../../level/rules.ts';
import { wiringOf } from '../../level/wiring.ts';
import { prove } from '../proof.ts';
import { requiredOf } from '../required.ts';
import { movesOf, walkInOrder, walkNearestFirst, withoutIdleTriggers, type Route } from '../route.ts';
import { UNREACHED } from '../search.ts';
import { estimateOf } from './estimate.ts';
import { stopsOf } from './stops.ts';
import { sweep, type Swept } from './sweep.ts';

/** The budget of one level. */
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

function measured(level: Level, route: Route, exact: boolean): Shortest {
  const moves = route.legs.length === route.steps.length ? movesOf(route.legs) : null;
  return { ...withoutIdleTriggers(level, route), moves, exact };
}

function nearestFirst(level: Level): Shortest {
  return measured(level, walkNearestFirst(level, prove(level).steps), false);
}

function routeFound(level: Level, { steps = [], moves, exact }: Swept): Shortest {
  const found = measured(level, walkInOrder(level, [...steps, prove(level).steps.at(-1)!]), exact);
  // A sweep that missed the best route may also have missed a shorter way between its own steps.
  return { ...found, moves: found.moves ?? moves };
}

/** Of routes that are equally short, the proof's is the one that hints in play follow. */
function inOrderOfProof(level: Level, found: Shortest): Shortest {
  const { steps } = prove(level);
  if (steps.every(({ cell }, index) => cell === found.steps[index]?.cell)) return found;
  const proved = measured(level, walkInOrder(level, steps), found.exact);
  return proved.moves === found.moves ? proved : found;
}

/** The fewest moves that win a beatable level in which nothing ever shuts, or the best found within the budget. */
export function shortestRoute(level: Level, budget = { left: WORK }): Shortest {
  if (countParts(level) > MOST_PARTS) return nearestFirst(level);
  const stops = stopsOf(level, budget);
  // Most levels leave so little choice that an estimate would cost more than it saves.
  const plain = sweep(stops, { budget, toBeat: UNREACHED, width: WIDTHS.plain });
  if (plain.exact) return inOrderOfProof(level, routeFound(level, plain));

  let best = nearestFirst(level);
  if (budget.left <= 0) return best;
  const gates = new Set(requiredOf(level)?.gates.map(({ circuit }) => stops.taskOf[circuit]));
  const required = [...Array(stops.tasks).keys()].filter((task) => task < stops.goals || gates.has(task));
  const estimate = estimateOf(stops, required);
  for (const width of WIDTHS.estimated) {
    if (width === WIDTHS.estimated.at(-1) && stops.tasks > SURE_TASKS)
      budget.left = Math.min(budget.left, WORK_OF_A_LONG_SHOT);
    const swept = sweep(stops, { budget, toBeat: best.moves ?? UNREACHED, width, estimate });
    best = swept.steps ? routeFound(level, swept) : { ...best, exact: swept.exact };
    if (best.exact) break;
  }
  return best;
}
