// Solves puzzles. The player's script loads this only when it is asked for help.
import type { Situation } from '../../level/board.ts';
import { NO_CELL, oncePerLevel, type Level } from '../../level/level.ts';
import { isWon, startingBoard } from '../../level/moves.ts';
import { wiringOf } from '../../level/wiring.ts';
import { cellBeyond } from '../../mechanics/blocks/deeds.ts';
import { isSokoban } from '../pushes/room.ts';
import { searchPushes } from '../pushes/search.ts';
import { proveFrom } from '../reach.ts';
import { RegionSearch, type Limits } from './regions.ts';
import { shortestTour } from './tour.ts';
import type { Way } from './trail.ts';
import { shortestWay } from './walks.ts';

/** In cells looked at. */
export const SEARCH_WORK = 24_000_000;

/** Multiples of that for plain Sokoban, whose own search spends a unit of work far sooner. */
const SOKOBAN_WORK = { firstTry: 0.5, anyWay: 3, fewestPushes: 6 };

/** Leaving out one spare trigger can show that the one which led to it is spare too. */
const MOST_PRUNINGS = 4;

/** Its way is empty unless it is beatable. */
export interface Solution extends Way {
  /** Null if the budget ran out first. */
  readonly beatable: boolean | null;
  /** Whether the search finished, so that `pushes`, or without blocks `moves`, is proved the fewest. */
  readonly exact: boolean;
  readonly moves: number | null;
  /** Null without blocks. */
  readonly pushes: number | null;
}

export function startOf(level: Level): Situation {
  return { at: level.start, board: startingBoard(level) };
}

/** What a search came to. A way past a million coins is large and lint asks only for the verdict, so it is traced later. */
interface Finding extends Pick<Solution, 'beatable' | 'exact'> {
  trace?(): Way;
}

/** `way` is false if there is none, and null if the budget ran out. */
function findingOf(way: Way | false | null, exact = true): Finding {
  return way ? { beatable: true, exact, trace: () => way } : { beatable: way, exact: way === false };
}

function solutionFrom({ board }: Situation, { beatable, exact, trace }: Finding): Solution {
  if (!trace) return { beatable, exact, moves: null, pushes: null, path: [], steps: [] };
  const { path, steps } = trace();
  const pushes = board.blocks.size > 0 ? steps.filter(({ kind }) => kind === 'block').length : null;
  return { beatable, exact, moves: path.length - 1, pushes, path, steps };
}

/** The flood takes every door and shutter to be open, so what it cannot reach needs no search. */
function isOutOfReach(level: Level, { at, board }: Situation): boolean {
  return at === NO_CELL || !proveFrom(level, { at, open: board.open, goalsLeft: board.goalsLeft }).beatable;
}

/** The search fires every trigger in reach. This leaves out those whose gates neither the hero nor a block enters. */
function withoutSpareTriggers(level: Level, regions: RegionSearch): Way {
  const { locks, triggers, triggerAt } = wiringOf(level);
  let way = regions.trail();
  for (let pass = 0; pass < MOST_PRUNINGS; pass++) {
    const pushedTo = way.steps.flatMap(({ kind, cell, from }) =>
      kind === 'block' ? cellBeyond(level, cell, from) : [],
    );
    const entered = new Set([...way.path, ...pushedTo].map((cell) => locks[cell]));
    const isSpare = (circuit?: number): boolean => circuit !== undefined && !entered.has(circuit);
    if (!way.steps.some(({ sets, cell }) => sets && isSpare(triggerAt.get(cell)?.circuit))) break;
    way = regions.trail(new Set(triggers.map(({ circuit }) => circuit).filter(isSpare)));
  }
  return way;
}

function searchRegions(level: Level, start: Situation, work: number, wantsFewestPushes: boolean): Finding {
  const regions = new RegionSearch(level, { budget: { left: work }, wantsFewestPushes });
  const beatable = regions.canWin(start);
  if (!beatable) return findingOf(beatable);
  const trace = (): Way =>
    start.board.blocks.size > 0 ? withoutSpareTriggers(level, regions) : regions.trail();
  return { beatable, exact: regions.hasFewestPushes, trace };
}

/** Any way to win. With blocks it has the fewest pushes, if it is exact. */
function search(level: Level, start: Situation, work: number): Finding {
  if (isOutOfReach(level, start)) return findingOf(false);
  if (isSokoban(level, start)) {
    const fewest = searchPushes(level, start, 'fewest', work * SOKOBAN_WORK.firstTry);
    if (fewest !== null) return findingOf(fewest);
    return findingOf(searchPushes(level, start, 'any', work * SOKOBAN_WORK.anyWay), false);
  }
  const any = searchRegions(level, start, work, false);
  return any.beatable === null && start.board.blocks.size > 0 ? searchRegions(level, start, work, true) : any;
}

function improved(level: Level, start: Situation, found: Finding, work: number): Finding {
  if (found.exact) return found;
  if (isSokoban(level, start)) {
    const fewest = searchPushes(level, start, 'fewest', work * SOKOBAN_WORK.fewestPushes);
    return fewest === null ? found : findingOf(fewest);
  }
  if (!found.trace) return found;
  if (start.board.blocks.size > 0) {
    const fewest = searchRegions(level, start, work, true);
    return fewest.beatable ? fewest : found;
  }
  const trail = shortestWay(level, start, { isGoal: (board, at) => isWon(level, board, at) }, { left: work });
  if (trail) return findingOf(trail.leave());
  const way = found.trace();
  const tour = shortestTour(level, start, way.path.length - 1, work);
  return findingOf(tour.trail ?? way, tour.exact);
}

/** The best way to win from any state of a run, which `situationOf` gives. */
export function solveFrom(level: Level, start: Situation, work = SEARCH_WORK): Solution {
  return solutionFrom(start, improved(level, start, search(level, start, work), work));
}

/** The verdict, and a way that may have more moves than it needs. */
export const anySolutionOf = oncePerLevel((level) => search(level, startOf(level), SEARCH_WORK));

/** The best way to win from the start. */
export const solvePuzzle = oncePerLevel((level) => {
  const start = startOf(level);
  return solutionFrom(start, improved(level, start, anySolutionOf(level), SEARCH_WORK));
});

/** Whether the level can be won, perhaps without one of its triggers or gates. Null if the budget ran out. */
export function isBeatable(level: Level, limits: Limits): boolean | null {
  const start = startOf(level);
  return !isOutOfReach(level, start) && new RegionSearch(level, limits).canWin(start);
}
