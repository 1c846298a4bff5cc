import { remembered } from '../level/collections.ts';

/** A portal's own part of `localStorage`. No method throws, even where storage is blocked. */
export interface Store {
  /** Null when there is no such entry, or storage is blocked. */
  read(key: string): string | null;
  /** False when storage is blocked or full; the old entry is then still there. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
}

function inStorage<T>(use: (storage: Storage) => T, refused: T): T {
  try {
    return use(localStorage);
  } catch {
    return refused;
  }
}

/** Portals on one origin share a `localStorage`, so each one's keys start with its base path. */
function createStore(base: string): Store {
  const namespace = `wayout:${encodeURIComponent(base)}:`;
  return {
    read: (key) => inStorage((storage) => storage.getItem(namespace + key), null),
    write: (key, text) =>
      inStorage((storage) => {
        storage.setItem(namespace + key, text);
        return true;
      }, false),
    remove: (key) => inStorage((storage) => storage.removeItem(namespace + key), undefined),
    keys: (prefix) =>
      inStorage((storage) => Object.keys(storage), [])
        .filter((key) => key.startsWith(namespace + prefix))
        .map((key) => key.slice(namespace.length)),
  };
}

const stores = new Map<string, Store>();

/** A page gets the same one each time. */
export function openStore(base: string): Store {
  return remembered(stores, base, createStore);
}
