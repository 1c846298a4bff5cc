import { deserialize, serialize } from 'node:v8';
import type { Cache } from '../files/cache.ts';

/** What `make` gave for this key the last time, or else what it gives now. */
export async function cached<T>(cache: Cache, key: string, make: () => Promise<T>): Promise<T> {
  try {
    const stored = cache.get(key);
    if (stored) return deserialize(stored) as T;
  } catch {
    // A damaged entry, or one from a later Node, is made again.
  }
  const made = await make();
  cache.set(key, serialize(made));
  return made;
}
