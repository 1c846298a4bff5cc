import type { Store } from '../storage.ts';
import { EMPTY_SAVE, parseSave, SAVE_KEY, type Save } from './save.ts';
import { unstoredOf, withUnstored, type Change } from './unstored.ts';

const SET_ASIDE_PREFIX = `${SAVE_KEY}.damaged.`;

export interface Progress {
  /** As stored now, with any changes that could not be stored. */
  read(): Save;
  update(change: Change): void;
  /** The text of each damaged save that was set aside. */
  setAside(): string[];
}

/** Each change is made to the save as it is stored at that moment, so that two tabs add to each other. */
export function openProgress(store: Store, warn: (message: string) => void): Progress {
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
      unstored.push(change);
      const stored = readStored();
      if (!stored) return;
      if (store.write(SAVE_KEY, JSON.stringify(withUnstored(store, stored)))) unstored.length = 0;
      else
        warnOnce(
          'Storage is blocked or full, so progress lasts only until you leave. You can export it from Settings.',
        );
    },
    setAside: () => store.keys(SET_ASIDE_PREFIX).map((key) => store.read(key) ?? ''),
  };
}
