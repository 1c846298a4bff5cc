import type { Store } from '../storage.ts';
import { storedRuns } from './runs.ts';
import type { Save } from './save.ts';

/** Starts the id of each level of a game on the 64×64 engine. */
export const ENGINE_GAME_PREFIX = 'game:';

/**
 * The text of `save.json`. The desktop game reads `completed` as dungeons, so other games stay out of it.
 * An import knows their wins by their `moves`.
 */
export function exportSave(save: Save, store: Store): string {
  const completed = save.completed.filter((id) => !id.startsWith(ENGINE_GAME_PREFIX));
  return `${JSON.stringify({ ...save, completed, runs: storedRuns(store) }, null, 2)}\n`;
}
