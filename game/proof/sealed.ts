import { neighbour, NO_CELL, oncePerLevel, type Cell } from '../level/level.ts';
import { WALKABLE, wiringOf } from '../level/wiring.ts';
import { regionsOf } from './flood.ts';
import { reachOf } from './reach.ts';

/** Less floor than this is a nook behind the furniture. */
const SMALLEST_ROOM = 4;

/** The cells of each room that can never be entered, first cell first. Floor that runs to the map's edge is outdoors. */
export const sealedRoomsOf = oncePerLevel((level): Int32Array[] => {
  if (level.start === NO_CELL) return [];
  const { locks } = wiringOf(level);
  const { reached } = reachOf(level);
  const isSealed = (cell: Cell): boolean => locks[cell] === WALKABLE && !reached[cell];
  const isAtEdge = (cell: Cell): boolean =>
    [0, 1, 2, 3].some((side) => neighbour(level, cell, side) === NO_CELL);
  const rooms: Int32Array[] = [];
  for (const cells of regionsOf(level, isSealed))
    if (cells.length >= SMALLEST_ROOM && !cells.some(isAtEdge)) rooms.push(cells);
  return rooms;
});
