import type { Progress } from './progress.ts';
import { bestOf, isNewBest, withWin, type Best, type Win } from './scores.ts';

/** How a win compares with the best before it. */
export interface Standing {
  readonly isBest: boolean;
  readonly before?: Best;
}

export function recordWin(progress: Progress, win: Win): Standing {
  // Once stored, it would make the whole save read as damaged.
  if (!Number.isFinite(win.score) || win.score < 0) throw new RangeError(`A score cannot be ${win.score}.`);
  const save = progress.read();
  progress.update((stored) => withWin(stored, win));
  return { isBest: isNewBest(save, win), before: bestOf(save, win.scoring, win.id, win.hash) };
}
