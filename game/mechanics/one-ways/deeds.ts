import {
  cellsWithRole,
  neighbour,
  NO_CELL,
  SIDES,
  tileAt,
  type Cell,
  type Level,
} from '../../level/level.ts';
import type { Deeds } from '../deeds.ts';

export function directionAt(level: Level, cell: Cell): (typeof SIDES)[number] {
  return tileAt(level, cell).direction ?? 'right';
}

/** Against an arrow, there is no step off it, and none onto it from the cell that it points at. */
function barredSides(level: Level): Uint8Array | undefined {
  const arrows = cellsWithRole(level, 'one-way');
  if (arrows.length === 0) return undefined;
  const barred = new Uint8Array(level.tiles.length);
  for (const arrow of arrows) {
    const side = SIDES.indexOf(directionAt(level, arrow));
    for (const cell of [arrow, neighbour(level, arrow, side)])
      if (cell !== NO_CELL) barred[cell] |= 1 << (side ^ 1);
  }
  return barred;
}

export default { deeds: [], barredSides } satisfies Deeds;
