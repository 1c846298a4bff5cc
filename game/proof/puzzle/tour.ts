// The shortest way through a puzzle with many goals and no blocks. It is the search for the best order that
// desktop maps have, with a stop for each state in which the hero stands on a goal.
import { copyBoard, type Situation } from '../../level/board.ts';
import { remembered } from '../../level/collections.ts';
import { neighbour, roleAt, type Cell, type Level } from '../../level/level.ts';
import { canStep, DEEDS, isWon, optionsOn, type Option } from '../../level/moves.ts';
import { SOLID, wiringOf } from '../../level/wiring.ts';
import { Flood } from '../flood.ts';
import type { Step } from '../reach.ts';
import { Search, UNREACHED, type Budget } from '../search.ts';
import { estimateOf } from '../shortest/estimate.ts';
import { movesToStops, NO_TASK, type Network, type Stop } from '../shortest/stops.ts';
import { sweep, type Swept } from '../shortest/sweep.ts';
import { forcedAt, Layers, type Layer } from './layers.ts';
import { Trail } from './trail.ts';

/** With more, even a guess at the best order costs too much. */
const MOST_GOALS = 64;
/** A sweep spends a unit of work this much sooner than the other searches of a puzzle. */
const PACE = 16;
/** What it costs to keep a state, in cells looked at, and what spreading over one takes from a sweep's budget. */
const WORK_OF_A_STATE = { kept: 120, spread: 16 };
/** Each sweep gives the next a route to beat. */
const WIDTHS = [48, 1000, 30_000];

const ON_ENTERING = DEEDS.filter(({ by }) => by === 'entering');

/** A deed, or else a move. */
interface Edge {
  readonly from: number;
  readonly to: number;
  readonly option?: Option;
}

/** Every state, with the goals left out: a goal bars no way, so twenty coins add no state. The start is state 0. */
interface States {
  readonly cells: readonly Cell[];
  readonly edges: readonly (readonly Edge[])[];
  /** Those in which the hero is on the exit. */
  readonly exits: readonly number[];
}

/** Nothing if the budget runs out. */
function statesFrom(level: Level, start: Situation, budget: Budget): States | undefined {
  const layers = new Layers(level, budget);
  const numbers = new Map<Layer, Map<Cell, number>>();
  const cells: Cell[] = [];
  const layerAt: Layer[] = [];
  function stateOf(layer: Layer, at: Cell): number {
    const known = remembered(numbers, layer, () => new Map());
    return remembered(known, at, () => {
      budget.left -= WORK_OF_A_STATE.kept;
      layerAt.push(layer);
      return cells.push(at) - 1;
    });
  }

  const edges: Edge[][] = [];
  stateOf(layers.of({ ...copyBoard(start.board), goalsLeft: new Set() }), start.at);
  for (let from = 0; from < cells.length; from++) {
    if (budget.left <= 0) return undefined;
    const [layer, at] = [layerAt[from], cells[from]];
    const forced = forcedAt(layer, at);
    edges[from] = (forced ? [forced] : (layer.branches.get(at) ?? [])).map((branch) => ({
      from,
      to: stateOf(layers.after(layer, branch), at),
      option: branch.option,
    }));
    for (let side = 0; side < 4 && !forced; side++)
      if (canStep(level, layer.board, at, side))
        edges[from].push({ from, to: stateOf(layer, neighbour(level, at, side)) });
  }
  return { cells, edges, exits: cells.flatMap((cell, state) => (cell === level.exit ? state : [])) };
}

/** The fewest moves from one state to others, the last edge of each such way, and the nearest state on the exit. */
function waysFrom({ edges, exits }: States, first: number): { search: Search; last: Edge[]; exit: number } {
  const last = new Array<Edge>(edges.length);
  function expand(from: number, moves: number): void {
    for (const edge of edges[from])
      if (search.offer(edge.to, edge.option ? moves : moves + 1)) last[edge.to] = edge;
  }
  const search = new Search({ places: edges.length, dearestStep: 1, expand, oldestFirst: true });
  search.offer(first, 0);
  const exit = exits.reduce((best, state) => (search.costOf(state) < search.costOf(best) ? state : best));
  return { search, last, exit };
}

interface GoalStops extends Network {
  readonly all: readonly (Stop & { readonly state: number })[];
}

function goalStopsOf(level: Level, goals: readonly Cell[], states: States, budget: Budget): GoalStops {
  // One stop stands for all states on the exit.
  const [start, exit] = [0, 1];
  const all: (Stop & { state: number })[] = [states.cells[0], level.exit].map((cell) => ({
    cell,
    state: 0,
    needs: NO_TASK,
    does: [],
    steps: [],
  }));
  states.cells.forEach((cell, state) => {
    if (!goals.includes(cell)) return;
    const step = { kind: roleAt(level, cell) as Step['kind'], cell, from: cell };
    all.push({ cell, state, needs: NO_TASK, does: [goals.indexOf(cell)], steps: [step] });
  });

  function findWalks(stop: number): Int32Array {
    const { search, exit: nearest } = waysFrom(states, all[stop].state);
    budget.left -= WORK_OF_A_STATE.spread * states.cells.length;
    const toGoals = all.flatMap(({ state, does }, to) =>
      does.length > 0 && search.costOf(state) !== UNREACHED ? [to, search.costOf(state)] : [],
    );
    return Int32Array.from([exit, search.costOf(nearest), ...toGoals]);
  }

  const { locks } = wiringOf(level);
  const flood = new Flood(level);
  function movesWithGatesOpen(cells: readonly Cell[]): Int32Array {
    flood.measure(cells, (cell) => locks[cell] !== SOLID);
    return movesToStops(flood, all);
  }

  const walks: Int32Array[] = [];
  const walksFrom = (stop: number): Int32Array => (walks[stop] ??= findWalks(stop));
  return { all, goals: goals.length, tasks: goals.length, start, exit, walksFrom, movesWithGatesOpen };
}

/** The way through some states and then to the exit. It meets each goal as it is entered. */
function trailThrough(level: Level, start: Situation, states: States, stops: readonly number[]): Trail {
  const edges = [0, ...stops].flatMap((first, index) => {
    const { search, last, exit } = waysFrom(states, first);
    const end = stops[index] ?? exit;
    // The search goes only as far as it is asked, and this fills `last` up to the end.
    search.costOf(end);
    const leg: Edge[] = [];
    for (let state = end; state !== first; state = last[state].from) leg.push(last[state]);
    return leg.reverse();
  });
  const trail = new Trail(level, start);
  for (const { to, option } of edges) {
    if (trail.board.goalsLeft.has(trail.at))
      trail.perform(optionsOn(level, trail.board, (cell) => cell === trail.at, ON_ENTERING)[0]);
    if (isWon(level, trail.board, trail.at)) break;
    if (option) trail.perform(option);
    else trail.stepTo(states.cells[to]);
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
  const stops = goalStopsOf(level, goals, states, budget);
  const estimate = estimateOf(stops, [...goals.keys()], MOST_GOALS);
  let best: Swept = { exact: false, moves: toBeat };
  for (const width of WIDTHS) {
    const swept = sweep(stops, { budget, toBeat: best.moves, width, estimate });
    best = { ...swept, steps: swept.steps ?? best.steps };
    if (best.exact) break;
  }
  const visited = best.steps?.map((step) => stops.all.find(({ steps }) => steps[0] === step)!.state);
  return { trail: visited && trailThrough(level, start, states, visited), exact: best.exact };
}
