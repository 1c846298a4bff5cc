import { oncePerLevel } from '../level/level.ts';
import { isPuzzle } from '../level/rules.ts';
import { solvePuzzle } from './puzzle/solve.ts';
import { prove } from './proof.ts';
import { shortestRoute, type Shortest } from './shortest/shortest.ts';

/** The best way to win that is known. Its steps and legs are empty if there is none. */
export interface Solution extends Shortest {
  readonly beatable: boolean | null;
  /** Null without blocks. */
  readonly pushes: number | null;
}

/** This searches, so use `prove` where any solution will do. */
export const solutionOf = oncePerLevel((level): Solution => {
  if (isPuzzle(level)) {
    const { path, ...solution } = solvePuzzle(level);
    const legs = solution.steps.map(({ move }, index, steps) =>
      Int32Array.from(
        path.slice(steps[index - 1]?.move ?? 0, index === steps.length - 1 ? path.length : move + 1),
      ),
    );
    return { ...solution, legs };
  }
  if (prove(level).beatable) return { ...shortestRoute(level), beatable: true, pushes: null };
  return { beatable: false, exact: true, moves: null, pushes: null, steps: [], legs: [] };
});
