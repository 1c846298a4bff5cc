import { validateSaveFile, type SaveFile } from '../../../schema/generated/save.js';
import type { Store } from '../storage.ts';
import { withUnstored } from './unstored.ts';

/** A save file with the desktop game's three keys filled in. It is never changed in place. */
export interface Save extends SaveFile {
  readonly completed: string[];
  readonly times: NonNullable<SaveFile['times']>;
  readonly settings: NonNullable<SaveFile['settings']>;
}

export const SAVE_KEY = 'save';

/** Sent to the window when this page changes the save. The browser's `storage` event tells only other tabs. */
export const SAVE_EVENT = 'wayout:save';

const SAVE_VERSION = 1;

export const EMPTY_SAVE: Save = { version: SAVE_VERSION, completed: [], times: {}, settings: {} };

export type SaveReading =
  | { readonly kind: 'save'; readonly save: Save }
  | { readonly kind: 'damaged' | 'newer'; readonly cause: string };

function filledIn(file: SaveFile): Save {
  const ids = (file.completed ?? []).map((id) => (typeof id === 'number' ? `level_${id + 1}` : id));
  return { ...EMPTY_SAVE, ...file, completed: [...new Set(ids)] };
}

export function parseSave(text: string): SaveReading {
  let data: unknown;
  try {
    data = JSON.parse(text);
    // What is nested too deeply to write back could not be kept.
    JSON.stringify(data);
  } catch {
    return { kind: 'damaged', cause: 'it is not valid JSON' };
  }
  const version = (data as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > SAVE_VERSION) {
    return { kind: 'newer', cause: `it is from a newer version of the game (format ${version})` };
  }
  if (validateSaveFile(data)) return { kind: 'save', save: filledIn(data) };
  const [error] = validateSaveFile.errors ?? [];
  return { kind: 'damaged', cause: `${error.instancePath.slice(1, 80) || 'it'} ${error.message}` };
}

/** For pages that only show progress: it writes nothing, and an unreadable save counts as empty. */
export function peekSave(store: Store): Save {
  const reading = parseSave(store.read(SAVE_KEY) ?? '{}');
  return withUnstored(store, reading.kind === 'save' ? reading.save : EMPTY_SAVE);
}
