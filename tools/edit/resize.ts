import { cellAt, createLevel, roleAt, type Cell, type Level } from '../../game/level/level.ts';
import type { Trigger } from '../../game/level/wiring.ts';
import { wholeMap } from '../../game/scene/scene.ts';
import { displacedTriggers } from './link.ts';
import { brushAt, filledGrid, holds, plainBrush, put, type Brush } from './paint.ts';
import { areaCells, isOnBorder } from './shapes.ts';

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

/** Walls and gates that met the old border go on as wall, so that growing never opens a way round them. */
function continuation(level: Level, cell: Cell, onBorder: boolean): Brush {
  const role = roleAt(level, cell);
  if (role === 'wall') return brushAt(level, cell);
  return plainBrush(onBorder || role === 'gate' ? level.registry.wall : level.registry.floor);
}

/** Adds or removes lines just inside the sides that move, so that the border, and an exit in it, move too. */
export function resize(level: Level, { width, height, across, down }: Resize): Level {
  const columns = sourcesOf(level.width, width, across === 'left');
  const rows = sourcesOf(level.height, height, down === 'top');
  const grid = filledGrid(level, width, height);
  rows.forEach((row, y) =>
    columns.forEach((column, x) => {
      const source = cellAt(level, column.line, row.line);
      const brush =
        row.added || column.added
          ? continuation(level, source, isOnBorder(grid, { x, y }))
          : brushAt(level, source);
      put(grid, cellAt(grid, x, y), brush);
    }),
  );
  return createLevel(grid);
}

/** Both are of the map as it was before. */
export interface Losses {
  /** All the cells that go, but for floor, and walls that resizing back would restore. */
  readonly dropped: Int32Array;
  /** Triggers that stay and lose their gate, because what goes shifts the reading order. */
  readonly displaced: readonly Trigger[];
}

export function lossesOf(level: Level, change: Resize): Losses {
  const restored = resize(resize(level, change), { ...change, width: level.width, height: level.height });
  const dropped = areaCells(level, wholeMap(level)).filter(
    (cell) => roleAt(level, cell) !== 'floor' && !holds(restored, cell, brushAt(level, cell)),
  );
  return { dropped, displaced: displacedTriggers(level, restored) };
}
