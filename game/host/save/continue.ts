import type { Save } from './save.ts';

/** The level last played if it is not won yet; or else the first one after it that is not. */
export function levelToContinue<Level extends { id: string }>(
  levels: readonly Level[],
  save: Save,
): Level | undefined {
  const won = new Set(save.completed);
  const last = Math.max(
    0,
    levels.findIndex(({ id }) => id === save.last_played),
  );
  return [...levels.slice(last), ...levels.slice(0, last)].find(({ id }) => !won.has(id));
}
