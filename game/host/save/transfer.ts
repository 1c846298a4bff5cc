// Export and import of `save.json`.
import { MAX_FILE_BYTES } from '../../level/limits.ts';
import { plural } from '../../level/words.ts';
import type { Store } from '../storage.ts';
import { ENGINE_GAME_PREFIX, parseSave, type Save } from './save.ts';
import { mergeScores, recordOf, SCORINGS } from './scores.ts';
import { storedRun, storedRuns, storeRun, type SaveSlot } from './slot.ts';

/**
 * The text of `save.json`. The desktop game reads `completed` as dungeons, so other games stay out of it.
 * An import knows their wins by their `moves`.
 */
export function exportSave(save: Save, store: Store): string {
  const completed = save.completed.filter((id) => !id.startsWith(ENGINE_GAME_PREFIX));
  return `${JSON.stringify({ ...save, completed, runs: storedRuns(store) }, null, 2)}\n`;
}

/** An import adds to what is there: it keeps each completed level and the better score, and brings its settings. */
export function mergeSaves(ours: Save, theirs: Save): Save {
  const { times, moves, times_set_on, moves_set_on } = ours;
  const merged: Save = {
    ...ours,
    ...theirs,
    ...{ times, moves, times_set_on, moves_set_on },
    // Only a win sets a count of moves, and an export lists some wins nowhere else.
    completed: [...new Set([...ours.completed, ...theirs.completed, ...Object.keys(theirs.moves ?? {})])],
    settings: { ...ours.settings, ...theirs.settings },
  };
  return SCORINGS.reduce((save, scoring) => mergeScores(save, theirs, scoring), merged);
}

/** A run comes in where there is none, or along with a better time. */
function addTo(slot: SaveSlot, store: Store, { runs = {}, ...imported }: Save): void {
  const before = slot.read();
  slot.update((save) => mergeSaves(save, imported));
  const after = slot.read();
  for (const [id, text] of Object.entries(runs)) {
    const isBetter = recordOf(after, 'times', id)?.score !== recordOf(before, 'times', id)?.score;
    if (isBetter || storedRun(store, id) === null) storeRun(store, id, text);
  }
}

/** Adds a `save.json` to the stored save, and says what came of it. */
export async function importSave(slot: SaveSlot, store: Store, file: Blob): Promise<string> {
  const refusal = (cause: string): string => `That file was not imported: ${cause}.`;
  if (file.size > MAX_FILE_BYTES) return refusal('it is too large to be a save');
  // The decoder is large, and only an import needs it.
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  const reading = parseSave(text);
  if (reading.kind !== 'save') return refusal(reading.cause);
  if (!['completed', 'times', 'settings'].some((key) => Object.hasOwn(JSON.parse(text) as object, key))) {
    return refusal('it has no completed levels, times or settings');
  }
  addTo(slot, store, reading.save);
  const count = reading.save.completed.length;
  return `Imported a save with ${plural(count, 'completed level')}.`;
}
