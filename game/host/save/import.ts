import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from '../../level/limits.ts';
import type { Store } from '../storage.ts';
import { mergeSaves } from './merge.ts';
import type { Progress } from './progress.ts';
import { storedRun, storeRun } from './runs.ts';
import { parseSave, type Save } from './save.ts';
import { recordOf } from './scores.ts';

/** A run comes in where there is none, or along with a better time. */
function addTo(progress: Progress, store: Store, { runs = {}, ...imported }: Save): void {
  const before = progress.read();
  progress.update((save) => mergeSaves(save, imported));
  const after = progress.read();
  for (const [id, text] of Object.entries(runs)) {
    const isBetter = recordOf(after, 'times', id)?.score !== recordOf(before, 'times', id)?.score;
    if (isBetter || storedRun(store, id) === null) storeRun(store, id, text);
  }
}

/** Adds a `save.json` to the progress, and says what came of it. */
export async function importSave(progress: Progress, store: Store, file: Blob): Promise<string> {
  const refusal = (cause: string): string => `That file was not imported: ${cause}.`;
  if (file.size > MAX_FILE_BYTES) return refusal('it is too large to be a save');
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  const reading = parseSave(text);
  if (reading.kind !== 'save') return refusal(reading.cause);
  if (!['completed', 'times', 'settings'].some((key) => Object.hasOwn(JSON.parse(text) as object, key))) {
    return refusal('it has no completed levels, times or settings');
  }
  addTo(progress, store, reading.save);
  const count = reading.save.completed.length;
  return `Imported a save with ${count} completed ${count === 1 ? 'level' : 'levels'}.`;
}
