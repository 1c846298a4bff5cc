import type { Store } from '../../../game/host/storage.ts';
import { sameFile, type LevelFile } from '../../../tools/edit/level-file.ts';
import {
  DRAFT_PREFIX,
  EDITOR_PREFIX,
  listRecords,
  parseRecord,
  readRecord,
  recordText,
  SAVED_PREFIX,
  type StoredLevel,
} from '../records.ts';

const ASIDE_PREFIX = `${EDITOR_PREFIX}aside:`;

function newKey(prefix: string): string {
  return prefix + crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** One tab's hold on a stored draft. It never writes over what it has not seen. */
export class Draft {
  key: string;
  readonly #store: Store;
  #seen: LevelFile;
  #edited = false;
  #basedOn: number | undefined;

  /** Takes up the stored draft that holds this very file, if there is one. */
  constructor(store: Store, file: LevelFile) {
    this.#store = store;
    this.#seen = file;
    const twin = listRecords(store, DRAFT_PREFIX).find((draft) => sameFile(draft, file));
    this.key = twin?.key ?? newKey(DRAFT_PREFIX);
    this.#basedOn = twin?.basedOn;
  }

  /** Whether saving would write over a level that this draft did not grow from. */
  wouldReplaceAnother(file: LevelFile): boolean {
    const saved = savedUnder(this.#store, file.name);
    return saved !== null && saved.savedAt !== this.#basedOn && !sameFile(saved, file);
  }

  /** `forked`: another tab changed the stored draft, so this one went on under a new key. */
  keep(file: LevelFile): 'kept' | 'forked' | 'refused' {
    const saved = savedUnder(this.#store, file.name);
    if (saved && sameFile(saved, file)) this.#basedOn = saved.savedAt;
    const stored = readRecord(this.#store, this.key);
    const changedElsewhere = stored ? !sameFile(stored, this.#seen) : this.#store.read(this.key) !== null;
    this.#edited ||= !sameFile(file, this.#seen);
    if (changedElsewhere && !this.#edited) return 'kept';
    if (changedElsewhere) this.key = newKey(DRAFT_PREFIX);
    const upToDate =
      stored && !changedElsewhere && sameFile(stored, file) && stored.basedOn === this.#basedOn;
    if (!upToDate && !this.#store.write(this.key, recordText(file, this.#basedOn))) return 'refused';
    this.#seen = file;
    return changedElsewhere ? 'forked' : 'kept';
  }

  /** On moving to another level: a draft that holds nothing but a saved level, or a blank one, is not worth listing. */
  leave(blank: LevelFile): void {
    const stored = readRecord(this.#store, this.key);
    if (stored && (sameFile(stored, blank) || isSaved(this.#store, stored))) this.#store.remove(this.key);
  }
}

function savedUnder(store: Store, name: string): StoredLevel | null {
  return readRecord(store, SAVED_PREFIX + name);
}

export function isSaved(store: Store, file: LevelFile): boolean {
  const saved = savedUnder(store, file.name);
  return saved !== null && sameFile(saved, file);
}

/** Saves a level under its name. An entry there that cannot be read is set aside first. False if storage refuses. */
export function saveLevel(store: Store, file: LevelFile): boolean {
  const key = SAVED_PREFIX + file.name;
  const old = store.read(key);
  if (old !== null && !readRecord(store, key) && !store.write(newKey(ASIDE_PREFIX), old)) return false;
  return store.write(key, recordText(file));
}

export interface UnreadableEntry {
  readonly key: string;
  readonly stored: string;
  readonly reason: 'damaged' | 'newer';
}

export function unreadableEntries(store: Store): UnreadableEntry[] {
  return store.keys(EDITOR_PREFIX).flatMap((key) => {
    const stored = store.read(key) ?? '';
    const record = parseRecord(key, stored);
    return typeof record === 'string' ? [{ key, stored, reason: record }] : [];
  });
}
