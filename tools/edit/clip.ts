// Copying, pasting and moving rectangles of cells.
import {
  cellAt,
  NO_CELL,
  roleAt,
  type Area,
  type Cell,
  type Grid,
  type Level,
} from '../../game/level/level.ts';
import type { Role } from '../../game/level/registry.ts';
import { brushAt, edited, filledGrid, paint, place, plainBrush, put } from './paint.ts';
import { areaCells, pointOf, type Point } from './shapes.ts';

/** The area must lie on the map. */
export function copyArea(grid: Grid, area: Area): Grid {
  const clip = filledGrid(grid, area.width, area.height);
  areaCells(grid, area).forEach((cell, index) => put(clip, index, brushAt(grid, cell)));
  return clip;
}

export function clearArea(level: Level, area: Area): Level {
  return paint(level, areaCells(level, area), plainBrush(level.registry.floor));
}

/** What falls outside the map is left out. A start, exit, key or boss in the clip takes the old one's place. */
export function paste(level: Level, clip: Grid, corner: Point): Level {
  return edited(level, (grid) => {
    const lastOfRole = new Map<Role, Cell>();
    for (let cell = 0; cell < clip.tiles.length; cell++) {
      const { x, y } = pointOf(clip, cell);
      const target = cellAt(grid, corner.x + x, corner.y + y);
      if (target === NO_CELL) continue;
      put(grid, target, brushAt(clip, cell));
      lastOfRole.set(roleAt(clip, cell), target);
    }
    // Once for each role, as placing a one-of-a-kind tile searches the whole map.
    for (const cell of lastOfRole.values()) place(grid, cell, brushAt(grid, cell));
  });
}
