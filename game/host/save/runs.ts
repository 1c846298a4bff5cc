// The run behind each best time. Runs are large, so they are stored beside the save, and join it only in its file.
import type { Store } from '../storage.ts';
import { unstoredOf } from './unstored.ts';

const RUN_PREFIX = 'run:';

/** Unchecked: the level may have changed since. */
export function storedRun(store: Store, levelId: string): string | null {
  return unstoredOf(store).runs.get(levelId) ?? store.read(RUN_PREFIX + levelId);
}

/** False when storage refused it. It then lasts until the page is left. */
export function storeRun(store: Store, levelId: string, text: string): boolean {
  const { runs } = unstoredOf(store);
  const isStored = store.write(RUN_PREFIX + levelId, text);
  if (isStored) runs.delete(levelId);
  else runs.set(levelId, text);
  return isStored;
}

export function storedRuns(store: Store): Record<string, string> {
  const ids = [
    ...store.keys(RUN_PREFIX).map((key) => key.slice(RUN_PREFIX.length)),
    ...unstoredOf(store).runs.keys(),
  ];
  return Object.fromEntries(ids.map((id) => [id, storedRun(store, id) ?? '']));
}
