import { cellX, cellY, type Area } from '../../../game/level/level.ts';
import type { LevelDiff } from './compare.ts';

/** In cells. A map within this is shown whole; on a larger one, a few marks would be hard to find. */
const LONGEST_WHOLE_SIDE = 128;
const LONGEST_SIDE = 90;
const MARGIN = 12;

/** The part of a large map that holds all its changed cells, if they lie close together. */
export function closeUpOf({ before, after, cells }: LevelDiff): Area | undefined {
  if (!before || !after || cells.after.length === 0) return undefined;
  const [old, now] = [before.map.level, after.map.level];
  const isSameSize = old.width === now.width && old.height === now.height;
  if (!isSameSize || Math.max(now.width, now.height) <= LONGEST_WHOLE_SIDE) return undefined;
  const changed = cells.before.concat(cells.after);
  const extent = (along: typeof cellX, size: number): [start: number, length: number] => {
    const start = changed.reduce((least, cell) => Math.min(least, along(now, cell) - MARGIN), size);
    const last = changed.reduce((most, cell) => Math.max(most, along(now, cell) + MARGIN), 0);
    return [Math.max(0, start), Math.min(size, last + 1) - Math.max(0, start)];
  };
  const [[x, width], [y, height]] = [extent(cellX, now.width), extent(cellY, now.height)];
  return Math.max(width, height) <= LONGEST_SIDE ? { x, y, width, height } : undefined;
}
