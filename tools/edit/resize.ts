import {
  cellAt,
  createLevel,
  NO_CELL,
  roleAt,
  tileAt,
  type Cell,
  type Level,
} from '../../game/level/level.ts';
import { markOutside } from '../../game/level/outside.ts';
import type { Tile } from '../../game/level/registry.ts';
import { wholeMap } from '../../game/scene/scene.ts';
import { areasOf, partsAreas, type Edit } from './consequences.ts';
import { brushAt, filledGrid, holds, plainBrush, put, type Brush } from './paint.ts';
import { areaCells, isOnBorder, pointOf } from './shapes.ts';

/** A border and one cell inside it. */
export const MIN_SIDE = 3;

export interface Resize {
  readonly width: number;
  readonly height: number;
  /** The two sides that move. */
  readonly across: 'left' | 'right';
  readonly down: 'top' | 'bottom';
}

/** Where a row or column of the new map comes from. An added one continues the line beside it. */
interface Source {
  readonly line: number;
  readonly added: boolean;
}

function sourcesOf(oldSize: number, newSize: number, firstSideMoves: boolean): Source[] {
  const lastInner = Math.max(0, oldSize - 2);
  const sources = Array.from({ length: newSize }, (_, line): Source => {
    if (line === newSize - 1 && oldSize > 1) return { line: oldSize - 1, added: false };
    return { line: Math.min(line, lastInner), added: line > lastInner };
  });
  if (!firstSideMoves) return sources;
  return sources.reverse().map(({ line, added }) => ({ line: oldSize - 1 - line, added }));
}

/** In added lines, the border and the tiles that `goesOnAsWall` picks are continued as wall. */
function assemble(
  level: Level,
  columns: Source[],
  rows: Source[],
  goesOnAsWall: (tile: Tile) => boolean,
): Level {
  const { wall, floor } = level.registry;
  const continuation = (cell: Cell, onBorder: boolean): Brush => {
    if (roleAt(level, cell) === 'wall') return brushAt(level, cell);
    return plainBrush(onBorder || goesOnAsWall(tileAt(level, cell)) ? wall : floor);
  };
  const grid = filledGrid(level, columns.length, rows.length);
  rows.forEach((row, y) =>
    columns.forEach((column, x) => {
      const source = cellAt(level, column.line, row.line);
      const isAdded = row.added || column.added;
      put(
        grid,
        cellAt(grid, x, y),
        isAdded ? continuation(source, isOnBorder(grid, { x, y })) : brushAt(level, source),
      );
    }),
  );
  markOutside(grid);
  return createLevel(grid);
}

/** For each line of the old map that stays, its place on the new one. */
function destinations(sources: Source[]): Map<number, number> {
  return new Map(sources.flatMap(({ line, added }, place) => (added ? [] : [[line, place]])));
}

/** Adds or removes lines just inside the sides that move, so that the border, and an exit in it, move too. */
export function resize(level: Level, { width, height, across, down }: Resize): Required<Edit> {
  const columns = sourcesOf(level.width, width, across === 'left');
  const rows = sourcesOf(level.height, height, down === 'top');
  // Furniture along a wall should not sprout walls, unless it is what keeps two areas apart.
  const open = assemble(level, columns, rows, (tile) => partsAreas(tile) && tile.role !== 'prop');
  const closed = assemble(level, columns, rows, partsAreas);
  const [newX, newY] = [destinations(columns), destinations(rows)];
  return {
    level: areasOf(open).count < areasOf(closed).count ? closed : open,
    movedTo: (cell) => {
      const { x, y } = pointOf(level, cell);
      return cellAt(open, newX.get(x) ?? NO_CELL, newY.get(y) ?? NO_CELL);
    },
  };
}

/** The cells that go, but for floor, and walls that resizing back would restore. */
export function droppedCells(level: Level, change: Resize, { level: resized }: Edit): Int32Array {
  const restored = resize(resized, { ...change, width: level.width, height: level.height }).level;
  return areaCells(level, wholeMap(level)).filter(
    (cell) => roleAt(level, cell) !== 'floor' && !holds(restored, cell, brushAt(level, cell)),
  );
}
