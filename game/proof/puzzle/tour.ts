// The shortest way through a puzzle with many goals and no blocks. It is the search for the best order that
// desktop maps have, with a stop for each state in which the hero stands on a goal.
import type { Situation } from '../../level/board.ts';
import { roleAt, type Cell, type Level } from '../../level/level.ts';
import { DEEDS, isWon, optionsOn } from '../../level/moves.ts';
import { SOLID, wiringOf } from '../../level/wiring.ts';
import { Flood } from '../flood.ts';
import type { Step } from '../reach.ts';
import { UNREACHED } from '../search.ts';
import { estimateOf } from '../shortest/estimate.ts';
import { NO_TASK, type Network, type Stop } from '../shortest/stops.ts';
import { Sweep } from '../shortest/sweep.ts';
import { spreadFrom, statesFrom, type Edge, type States } from './states.ts';
import { Trail } from './trail.ts';

/** With more, even a guess at the best order costs too much. */
const MOST_GOALS = 64;
/** A sweep spends a unit of work this much sooner than the other searches of a puzzle. */
const PACE = 16;
/** What spreading over one state takes from a sweep's budget. */
const WORK_OF_A_STATE = 16;
/** Each sweep gives the next a route to beat. */
const WIDTHS = [48, 1000, 30_000];

const ON_ENTERING = DEEDS.filter(({ by }) => by === 'entering');

class GoalStops implements Network {
  readonly all: (Stop & { readonly state: number })[];
  readonly goals: number;
  readonly tasks: number;
  readonly start = 0;
  /** One stop stands for all states on the exit. */
  readonly exit = 1;
  private readonly level: Level;
  private readonly states: States;
  private readonly budget: { left: number };
  private readonly exits: number[];
  private readonly walks: Int32Array[] = [];

  constructor(level: Level, goals: readonly Cell[], states: States, budget: { left: number }) {
    this.level = level;
    this.states = states;
    this.budget = budget;
    this.goals = this.tasks = goals.length;
    this.exits = states.cells.flatMap((cell, state) => (cell === level.exit ? state : []));
    const ends = [states.cells[0], level.exit];
    this.all = ends.map((cell) => ({ cell, state: 0, needs: NO_TASK, does: [], steps: [] }));
    states.cells.forEach((cell, state) => {
      if (!goals.includes(cell)) return;
      const step = { kind: roleAt(level, cell) as Step['kind'], cell, from: cell };
      this.all.push({ cell, state, needs: NO_TASK, does: [goals.indexOf(cell)], steps: [step] });
    });
  }

  walksFrom(stop: number): Int32Array {
    if (this.walks[stop]) return this.walks[stop];
    const { moves } = spreadFrom(this.states, this.all[stop].state);
    this.budget.left -= WORK_OF_A_STATE * moves.length;
    const walks = [this.exit, moves[this.nearestExit(moves)]];
    this.all.forEach(({ state, does }, to) => {
      if (does.length > 0 && moves[state] !== UNREACHED) walks.push(to, moves[state]);
    });
    return (this.walks[stop] = Int32Array.from(walks));
  }

  movesWithGatesOpen([first]: readonly Cell[]): Int32Array {
    const { locks } = wiringOf(this.level);
    const flood = new Flood(this.level);
    const moves = new Int32Array(locks.length);
    flood.restart(first);
    for (const cell of flood.spread((next) => locks[next] !== SOLID).subarray(1))
      moves[cell] = moves[flood.cameFrom[cell]] + 1;
    return Int32Array.from(this.all, ({ cell }) => moves[cell]);
  }

  /** The edges of the way through the stops of some steps, and then to the exit. */
  edgesThrough(steps: readonly Step[]): Edge[] {
    let at = 0;
    return [...steps, undefined].flatMap((step) => {
      const { moves, last } = spreadFrom(this.states, at);
      const end = this.all.find((stop) => step && stop.steps[0] === step)?.state ?? this.nearestExit(moves);
      const leg: Edge[] = [];
      for (let state = end; state !== at; state = last[state].from) leg.push(last[state]);
      at = end;
      return leg.reverse();
    });
  }

  private nearestExit(moves: Int32Array): number {
    return this.exits.reduce((best, state) => (moves[state] < moves[best] ? state : best));
  }
}

/** Walks the edges, and meets each goal as it is entered. */
function trailAlong(level: Level, start: Situation, { cells }: States, edges: readonly Edge[]): Trail {
  const trail = new Trail(level, start);
  for (const { to, option } of edges) {
    if (trail.board.goalsLeft.has(trail.at))
      trail.perform(optionsOn(level, trail.board, (cell) => cell === trail.at, ON_ENTERING)[0]);
    if (isWon(level, trail.board, trail.at)) break;
    if (option) trail.perform(option);
    else trail.stepTo(cells[to]);
  }
  return trail.leave();
}

/** For a puzzle that can be won in `toBeat` moves: a shorter way if one is found, and whether the best is now known. */
export function shortestTour(
  level: Level,
  start: Situation,
  toBeat: number,
  work: number,
): { trail?: Trail; exact: boolean } {
  const goals = [...start.board.goalsLeft];
  const states = goals.length <= MOST_GOALS && statesFrom(level, start, { left: work });
  if (!states) return { exact: false };
  const budget = { left: PACE * work };
  const stops = new GoalStops(level, goals, states, budget);
  const estimate = estimateOf(stops, [...goals.keys()], MOST_GOALS);
  let [steps, exact]: [Step[] | undefined, boolean] = [undefined, false];
  for (const width of WIDTHS) {
    const sweep = new Sweep(stops, { budget, toBeat, width, estimate });
    exact = sweep.run();
    [steps, toBeat] = [sweep.steps() ?? steps, sweep.moves];
    if (exact) break;
  }
  return { trail: steps && trailAlong(level, start, states, stops.edgesThrough(steps)), exact };
}
