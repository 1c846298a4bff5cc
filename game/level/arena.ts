import { flood } from '../proof/flood.ts';
import { cellX, cellY, NO_CELL, oncePerLevel, type Area } from './level.ts';

/** The bounding box of the cells joined to the boss when only walls and gates block. */
export const arenaOf = oncePerLevel((level): Area | null => {
  if (level.boss === NO_CELL) return null;
  const passes = level.registry.tiles.map(({ role }) => role !== 'wall' && role !== 'gate');
  const room = flood(level, level.boss, (cell) => passes[level.tiles[cell]]);
  let [left, right, first, last] = [level.width, 0, level.boss, level.boss];
  for (let index = 0; index < room.length; index++) {
    const cell = room[index];
    const x = cellX(level, cell);
    left = Math.min(left, x);
    right = Math.max(right, x);
    first = Math.min(first, cell);
    last = Math.max(last, cell);
  }
  const top = cellY(level, first);
  return { x: left, y: top, width: right - left + 1, height: cellY(level, last) - top + 1 };
});
