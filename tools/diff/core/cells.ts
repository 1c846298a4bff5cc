import { NO_CELL, tileAt, variantAt, type Cell, type Level } from '../../../game/level/level.ts';
import type { Comparison } from './version.ts';

export interface ChangedCells {
  /** Cells of the old map that are gone or different. */
  readonly before: readonly Cell[];
  /** Cells of the new map that are new or different. */
  readonly after: readonly Cell[];
}

/** `T1` and `T` are one tile, but `L1` and `L` are not. */
export function numberAt(level: Level, cell: Cell): number {
  return tileAt(level, cell).digits === 'pair' ? level.digits[cell] : variantAt(level, cell);
}

function cellsUnlike(level: Level, other: Level, toOther: (cell: Cell) => Cell): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < level.tiles.length; cell++) {
    const twin = toOther(cell);
    if (twin !== NO_CELL) {
      const [a, b] = [tileAt(level, cell), tileAt(other, twin)];
      const isSameTile = a.glyph === b.glyph && a.role === b.role && a.solid === b.solid;
      if (isSameTile && numberAt(level, cell) === numberAt(other, twin)) continue;
    }
    cells.push(cell);
  }
  return cells;
}

export function changedCells({ before, after, toNew, toOld }: Comparison): ChangedCells {
  return {
    before: cellsUnlike(before.level, after.level, toNew),
    after: cellsUnlike(after.level, before.level, toOld),
  };
}
