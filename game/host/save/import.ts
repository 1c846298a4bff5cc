import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from '../../level/limits.ts';
import { mergeSaves } from './merge.ts';
import type { Progress } from './progress.ts';
import { parseSave } from './save.ts';

/** Adds a `save.json` to the progress, and says what came of it. */
export async function importSave(progress: Progress, file: Blob): Promise<string> {
  const refusal = (cause: string): string => `That file was not imported: ${cause}.`;
  if (file.size > MAX_FILE_BYTES) return refusal('it is too large to be a save');
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  const reading = parseSave(text);
  if (reading.kind !== 'save') return refusal(reading.cause);
  if (!['completed', 'times', 'settings'].some((key) => Object.hasOwn(JSON.parse(text) as object, key))) {
    return refusal('it has no completed levels, times or settings');
  }
  progress.update((save) => mergeSaves(save, reading.save));
  const count = reading.save.completed.length;
  return `Imported a save with ${count} completed ${count === 1 ? 'level' : 'levels'}.`;
}
