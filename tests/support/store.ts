import type { Store } from '../../game/host/storage.ts';

/** A store in memory. While `full` is set, it refuses every write. */
export function memoryStore(initial: Record<string, string> = {}) {
  const entries = new Map(Object.entries(initial));
  const store: Store & { full: boolean; entries: typeof entries } = {
    full: false,
    entries,
    read: (key) => entries.get(key) ?? null,
    write: (key, text) => !store.full && Boolean(entries.set(key, text)),
    remove: (key) => void entries.delete(key),
    keys: (prefix) => [...entries.keys()].filter((key) => key.startsWith(prefix)),
  };
  return store;
}
