// The shortest way to a state from which a level cannot be won.
import { layoutKey, type Board, type Situation } from '../../level/board.ts';
import { remembered } from '../../level/collections.ts';
import { oncePerLevel, sideOf, type Cell, type Level } from '../../level/level.ts';
import { barredSidesOf, DEEDS, isBarred } from '../../level/moves.ts';
import type { Budget } from '../search.ts';
import type { Layer } from './layers.ts';
import { RegionSearch } from './regions.ts';
import { anySolutionOf, SEARCH_WORK, startOf } from './solve.ts';
import type { Way } from './trail.ts';
import { shortestWay, type Question } from './walks.ts';

/** What it costs to remember one state's goals. */
const COVER_WORK = 40;

export interface DeadEnd extends Way {
  /** Where the way ends. Its last step is the one that loses. */
  readonly end: Situation;
}

function canAlwaysGoBack(level: Level, board: Board): boolean {
  const hasNone = (deed: (typeof DEEDS)[number]): boolean => [...deed.cells(level, board)].length === 0;
  return !barredSidesOf(level) && DEEDS.filter(({ risk }) => risk === 'final').every(hasNone);
}

/** A hero who got to the same place as soon with fewer goals met is at least as easily stuck. That makes coins cheap. */
function coverByGoals(budget: Budget): Question['isCovered'] {
  const earlierByLayout = new Map<string, Map<Cell, ReadonlySet<Cell>[]>>();
  const earlierOf = new Map<Layer, Map<Cell, ReadonlySet<Cell>[]>>();
  return (layer, at) => {
    const earlier = remembered(earlierOf, layer, () =>
      remembered(earlierByLayout, layoutKey(layer.board), () => new Map()),
    );
    const lists = earlier.get(at) ?? [];
    const goals = [...layer.board.goalsLeft];
    budget.left -= COVER_WORK + (lists.length + 1) * goals.length;
    if (lists.some((left) => goals.every((goal) => left.has(goal)))) return true;
    earlier.set(at, [...lists, layer.board.goalsLeft]);
    return false;
  };
}

/** With blocks it is normal to get stuck, and a level that cannot be won has a worse fault. */
export function isJudged(level: Level): boolean {
  return startOf(level).board.blocks.size === 0 && anySolutionOf(level).beatable === true;
}

/** False if there is none. Null for a level that is not judged, or if the budget ran out. */
export const deadEndOf = oncePerLevel((level): DeadEnd | false | null => {
  if (!isJudged(level)) return null;
  const start = startOf(level);
  if (canAlwaysGoBack(level, start.board)) return false;

  const budget = { left: SEARCH_WORK };
  const regions = new RegionSearch(level, { budget });
  let isSure = true;
  // Goals count as never met until a way is found to cross them. That can only make the hero seem stuck too
  // soon, so a way that crosses none of those is the true one, and most coins never have to be tracked.
  const untracked = new Set(start.board.goalsLeft);
  const whole = (board: Board): Board => ({
    ...board,
    goalsLeft: new Set([...board.goalsLeft, ...untracked]),
  });
  const isGoal: Question['isGoal'] = (board, at, from, option) => {
    const isFinal = option
      ? option.deed.risk === 'final'
      : from !== at && isBarred(level, at, sideOf(level, at, from));
    const canWin = !isFinal || (budget.left > 0 ? regions.canWin({ at, board: whole(board) }) : null);
    isSure &&= canWin !== null;
    return canWin === false;
  };
  for (;;) {
    const goalsLeft = new Set([...start.board.goalsLeft].filter((goal) => !untracked.has(goal)));
    const question = { isGoal, isCovered: coverByGoals(budget), hasOtherGoals: untracked.size > 0 };
    const trail = shortestWay(level, { ...start, board: { ...start.board, goalsLeft } }, question, budget);
    if (!trail) return isSure ? trail : null;
    const crossed = trail.path.filter((cell) => untracked.has(cell));
    if (crossed.length === 0)
      return { path: trail.path, steps: trail.steps, end: { at: trail.at, board: whole(trail.board) } };
    for (const goal of crossed) untracked.delete(goal);
  }
});

export function canGetStuck(level: Level): boolean | null {
  const deadEnd = deadEndOf(level);
  return deadEnd === null ? null : deadEnd !== false;
}
