import type { Save } from './save.ts';

/**
 * The level last played if it is not won yet; or else the first one after it that is not.
 * There is none until one of these levels has been played: other games share the save.
 */
export function levelToContinue<Level extends { id: string }>(
  levels: readonly Level[],
  save: Save,
): Level | undefined {
  const won = new Set(save.completed);
  if (!levels.some(({ id }) => id === save.last_played || won.has(id))) return undefined;
  const last = Math.max(
    0,
    levels.findIndex(({ id }) => id === save.last_played),
  );
  return [...levels.slice(last), ...levels.slice(0, last)].find(({ id }) => !won.has(id));
}
