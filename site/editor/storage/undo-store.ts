// A level's undo steps outlive a reload. They are kept for the tab only, where they take no room from drafts and saves.
import type { LevelFile } from '../../../tools/edit/level-file.ts';
import { parseRecord, recordText } from '../records.ts';

const MOST_CHARACTERS = 1_000_000;

const keyOf = (recordKey: string): string => `wayout:undo:${recordKey}`;

/** Takes the steps latest first, and keeps as many as fit. The latest is tried however large it is. */
export function storeUndo(recordKey: string, steps: Iterable<LevelFile>): void {
  const lines: string[] = [];
  let size = 0;
  for (const file of steps) {
    const line = recordText(file);
    size += line.length;
    if (size > MOST_CHARACTERS && lines.length > 0) break;
    lines.unshift(line);
  }
  try {
    sessionStorage.removeItem(keyOf(recordKey));
    if (lines.length > 0) sessionStorage.setItem(keyOf(recordKey), lines.join('\n'));
  } catch {
    // Blocked or full: undo then starts afresh.
  }
}

/** Oldest first. */
export function storedUndo(recordKey: string): LevelFile[] {
  try {
    const lines = sessionStorage.getItem(keyOf(recordKey))?.split('\n') ?? [];
    return lines.map((line) => parseRecord(recordKey, line)).filter((record) => typeof record !== 'string');
  } catch {
    return [];
  }
}
