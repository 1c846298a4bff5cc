// The save and the best runs as they lie in the browser's storage.
import { remembered } from '../../level/collections.ts';
import type { Store } from '../storage.ts';
import { EMPTY_SAVE, parseSave, type Save } from './save.ts';

const SAVE_KEY = 'save';
const SET_ASIDE_PREFIX = `${SAVE_KEY}.damaged.`;

/** Runs are large, so they are stored beside the save, and join it only in its file. */
const RUN_PREFIX = 'run:';

const NOT_STORED =
  'Storage is blocked or full, so progress lasts only until you leave. You can export it from Settings.';

type Change = (save: Save) => Save;

/** What a store has refused. It outlasts a host, as a page may start the game anew. */
interface Unstored {
  readonly changes: Change[];
  /** By level id. */
  readonly runs: Map<string, string>;
}

const refused = new WeakMap<Store, Unstored>();

function unstoredOf(store: Store): Unstored {
  return remembered(refused, store, () => ({ changes: [], runs: new Map() }));
}

function withUnstored(store: Store, stored: Save): Save {
  return unstoredOf(store).changes.reduce((save, change) => change(save), stored);
}

/** For pages that only show progress: it writes nothing, and an unreadable save counts as empty. */
export function peekSave(store: Store): Save {
  const reading = parseSave(store.read(SAVE_KEY) ?? '{}');
  return withUnstored(store, reading.kind === 'save' ? reading.save : EMPTY_SAVE);
}

export interface SaveSlot {
  /** As stored now, with any changes that could not be stored. */
  read(): Save;
  update(change: Change): void;
  /** The text of each damaged save that was set aside. */
  setAside(): string[];
}

/** Each change is made to the save as it is stored at that moment, so that two tabs add to each other. */
export function openSaveSlot(store: Store, warn: (message: string) => void, onChange?: () => void): SaveSlot {
  const warned = new Set<string>();
  const unstored = unstoredOf(store).changes;

  const warnOnce = (message: string): void => {
    if (!warned.has(message)) warn(message);
    warned.add(message);
  };
  const moveAside = (text: string): boolean => {
    let number = 1;
    while (store.read(SET_ASIDE_PREFIX + number) !== null) number++;
    if (!store.write(SET_ASIDE_PREFIX + number, text)) return false;
    store.remove(SAVE_KEY);
    return true;
  };
  /** Null when what is stored must be left as it is. */
  const readStored = (): Save | null => {
    const text = store.read(SAVE_KEY) ?? '{}';
    const reading = parseSave(text);
    if (reading.kind === 'save') return reading.save;
    if (reading.kind === 'damaged' && moveAside(text)) {
      warnOnce(
        `Your save is damaged: ${reading.cause}. It has been set aside; you can download it from Settings.`,
      );
      return EMPTY_SAVE;
    }
    warnOnce(
      `Your save cannot be used: ${reading.cause}. It is left as it is, and new progress is not stored.`,
    );
    return null;
  };

  return {
    read: () => withUnstored(store, readStored() ?? EMPTY_SAVE),
    update(change) {
      const stored = readStored();
      // A change that throws must not be kept, or it would throw at every later read.
      const changed = change(withUnstored(store, stored ?? EMPTY_SAVE));
      unstored.push(change);
      if (stored && store.write(SAVE_KEY, JSON.stringify(changed))) unstored.length = 0;
      else if (stored) warnOnce(NOT_STORED);
      onChange?.();
    },
    setAside: () => store.keys(SET_ASIDE_PREFIX).map((key) => store.read(key) ?? ''),
  };
}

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
