// The shortest way to a state from which a level cannot be won.
import { layoutKey, type Board, type Situation } from '../../level/board.ts';
import { oncePerLevel, sideOf, type Cell, type Level } from '../../level/level.ts';
import { barredSidesOf, DEEDS, isBarred } from '../../level/moves.ts';
import { RegionSearch } from './regions.ts';
import { anySolutionOf, SEARCH_WORK, startOf } from './solve.ts';
import type { Way } from './trail.ts';
import { shortestWay, type Layer, type Question } from './walks.ts';

export interface DeadEnd extends Way {
  /** Where the way ends. Its last step is the one that loses. */
  readonly end: Situation;
}

function canAlwaysGoBack(level: Level, board: Board): boolean {
  const hasNone = (deed: (typeof DEEDS)[number]): boolean => [...deed.cells(level, board)].length === 0;
  return !barredSidesOf(level) && DEEDS.filter(({ risk }) => risk === 'final').every(hasNone);
}

/** A hero who got to the same place as soon with fewer goals met is at least as easily stuck. That makes coins cheap. */
function coverByGoals(budget: { left: number }): Question['isCovered'] {
  const earlierByLayout = new Map<string, Map<Cell, ReadonlySet<Cell>[]>>();
  const earlierOf = new Map<Layer, Map<Cell, ReadonlySet<Cell>[]>>();
  return (layer, at) => {
    if (!earlierOf.has(layer)) {
      const key = layoutKey(layer.board);
      earlierOf.set(layer, earlierByLayout.get(key) ?? earlierByLayout.set(key, new Map()).get(key)!);
    }
    const earlier = earlierOf.get(layer)!;
    const lists = earlier.get(at) ?? [];
    const goals = [...layer.board.goalsLeft];
    budget.left -= COVER_WORK + (lists.length + 1) * goals.length;
    if (lists.some((left) => goals.every((goal) => left.has(goal)))) return true;
    earlier.set(at, [...lists, layer.board.goalsLeft]);
    return false;
  };
}

/** What it costs to remember one state's goals. */
const COVER_WORK = 40;

/** False if there is none. Null for a level with blocks, one that cannot be won, or if the budget ran out. */
export const deadEndOf = oncePerLevel((level): DeadEnd | false | null => {
  const start = startOf(level);
  if (start.board.blocks.size > 0 || !anySolutionOf(level).beatable) return null;
  if (canAlwaysGoBack(level, start.board)) return false;

  const budget = { left: SEARCH_WORK };
  const regions = new RegionSearch(level, { budget });
  let isSure = true;
  const isGoal: Question['isGoal'] = (board, at, from, option) => {
    const isFinal = option
      ? option.deed.risk === 'final'
      : from !== at && isBarred(level, at, sideOf(level, at, from));
    const canWin = !isFinal || regions.canWin({ at, board });
    isSure &&= canWin !== null;
    return canWin === false;
  };
  const trail = shortestWay(level, start, { isGoal, isCovered: coverByGoals(budget) }, budget);
  if (!trail) return isSure ? trail : null;
  return { path: trail.path, steps: trail.steps, end: { at: trail.at, board: trail.board } };
});

export function canGetStuck(level: Level): boolean | null {
  const deadEnd = deadEndOf(level);
  return deadEnd === null ? null : deadEnd !== false;
}
