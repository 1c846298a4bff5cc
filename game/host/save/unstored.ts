import type { Store } from '../storage.ts';
import type { Save } from './save.ts';

export type Change = (save: Save) => Save;

/** What a store has refused. It outlasts a host, as a page may start the game anew. */
interface Unstored {
  readonly changes: Change[];
  /** By level id. */
  readonly runs: Map<string, string>;
}

const refused = new WeakMap<Store, Unstored>();

export function unstoredOf(store: Store): Unstored {
  if (!refused.has(store)) refused.set(store, { changes: [], runs: new Map() });
  return refused.get(store)!;
}

export function withUnstored(store: Store, stored: Save): Save {
  return unstoredOf(store).changes.reduce((save, change) => change(save), stored);
}
