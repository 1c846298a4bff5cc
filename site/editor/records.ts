// How drafts and saved levels are kept in the browser. The player imports this too, so it stays small.
import type { Store } from '../../game/host/storage.ts';
import { fileDetails, levelName, parseSidecar, type LevelFile } from '../../tools/edit/level-file.ts';
import type { GivenLevel } from '../player/portal.ts';

const VERSION = 1;

export const EDITOR_PREFIX = 'editor:';
export const SAVED_PREFIX = `${EDITOR_PREFIX}level:`;
export const DRAFT_PREFIX = `${EDITOR_PREFIX}draft:`;

export interface StoredLevel extends LevelFile {
  readonly key: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** In a draft that began as a saved level, that level's `savedAt`. */
  readonly basedOn?: number;
}

export function recordText({ name, text, sidecar }: LevelFile, basedOn?: number): string {
  return JSON.stringify({ version: VERSION, savedAt: Date.now(), basedOn, name, sidecar, text });
}

export function parseRecord(key: string, stored: string): StoredLevel | 'damaged' | 'newer' {
  try {
    const { version, savedAt, name, text, ...rest } = JSON.parse(stored) as Record<string, unknown>;
    if (typeof version === 'number' && version > VERSION) return 'newer';
    const sidecar = parseSidecar(rest.sidecar);
    const basedOn = typeof rest.basedOn === 'number' ? rest.basedOn : undefined;
    const whole = typeof savedAt === 'number' && typeof name === 'string' && typeof text === 'string';
    return version === VERSION && whole && sidecar
      ? { key, savedAt, basedOn, name: levelName(name), text, sidecar }
      : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Null when there is none, or it cannot be read. */
export function readRecord(store: Store, key: string): StoredLevel | null {
  const record = parseRecord(key, store.read(key) ?? '');
  return typeof record === 'string' ? null : record;
}

/** The readable ones, newest first. */
export function listRecords(store: Store, prefix: string): StoredLevel[] {
  const records = store.keys(prefix).flatMap((key) => readRecord(store, key) ?? []);
  return records.sort((a, b) => b.savedAt - a.savedAt);
}

/** The levels saved in this browser's editor, by name. They may have lint errors. */
export function savedLevels(store: Store): GivenLevel[] {
  return listRecords(store, SAVED_PREFIX)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((file) => ({ text: file.text, details: fileDetails(file) }));
}
