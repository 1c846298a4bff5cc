import { gameCode } from '../../host/fetch.ts';
import { storedRun, storeRun } from '../../host/save/slot.ts';
import type { Store } from '../../host/storage.ts';
import type { Level } from '../../level/level.ts';
import { writeReplay, type Replay } from '../../replay/replay.ts';

/** The kept run, if it still wins the level. */
export async function bestRun(store: Store, levelId: string, level: Level): Promise<Replay | undefined> {
  const text = storedRun(store, levelId);
  if (text === null) return undefined;
  // Outside the `try`: a run that could not be checked must not pass for a bad one, and be replaced.
  const [{ parseReplay }, { verifyReplay }] = await gameCode(
    Promise.all([import('../../replay/parse.ts'), import('../../replay/verify.ts')]),
  );
  try {
    const replay = parseReplay(text);
    return verifyReplay(level, replay).result === 'won' ? replay : undefined;
  } catch {
    return undefined;
  }
}

/** Resolves to false if the run should have been kept, but storage refused it. */
export async function keepIfBest(
  store: Store,
  levelId: string,
  level: Level,
  replay: Replay,
): Promise<boolean> {
  const best = await bestRun(store, levelId, level);
  return (best !== undefined && best.ticks <= replay.ticks) || storeRun(store, levelId, writeReplay(replay));
}
