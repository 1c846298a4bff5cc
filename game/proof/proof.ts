import { oncePerLevel } from '../level/level.ts';
import { isPuzzle } from '../level/rules.ts';
import { anySolutionOf, solvePuzzle } from './puzzle/solve.ts';
import { reachOf, WithLazySteps, type Reach } from './reach.ts';

export type { Step } from './reach.ts';

/** In a puzzle, the cells that are `reached` are those that the hero could get to if order did not matter. */
export interface Proof extends Omit<Reach, 'beatable'> {
  /** Null if a puzzle's search ran out of budget. That is neither a yes nor a no. */
  readonly beatable: boolean | null;
}

/** Whether the level can be beaten from its start, and how. A puzzle is searched, and any other level flooded. */
export const prove = oncePerLevel((level): Proof => {
  if (!isPuzzle(level)) return reachOf(level);
  // The best way costs more than the verdict, which is often all that is asked.
  const lazy = new WithLazySteps(() => solvePuzzle(level).steps);
  return Object.assign(lazy, reachOf(level), { beatable: anySolutionOf(level).beatable });
});
