// The run behind each best time. Runs are large, so they are stored beside the save, and join it only in its file.
import type { Store } from '../storage.ts';

const RUN_PREFIX = 'run:';

/** Unchecked: the level may have changed since. */
export function storedRun(store: Store, levelId: string): string | null {
  return store.read(RUN_PREFIX + levelId);
}

export function storeRun(store: Store, levelId: string, text: string): boolean {
  return store.write(RUN_PREFIX + levelId, text);
}

export function storedRuns(store: Store): Record<string, string> {
  return Object.fromEntries(
    store.keys(RUN_PREFIX).map((key) => [key.slice(RUN_PREFIX.length), store.read(key) ?? '']),
  );
}
