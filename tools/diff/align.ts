import { cellAt, NO_CELL, type Cell, type Grid } from '../../game/level/level.ts';

/** Finds a cell of one version in the other, or `NO_CELL` if its row or column is not there. */
export interface Alignment {
  toNew(cell: Cell): Cell;
  toOld(cell: Cell): Cell;
}

/** For each line of the old map, its line in the new one or -1, given that lines came or went at the one place that fits best. */
function alignAxis(
  oldSize: number,
  newSize: number,
  likeness: (oldLine: number, newLine: number) => number,
): number[] {
  const shared = Math.min(oldSize, newSize);
  const [oldShift, newShift] = [oldSize - shared, newSize - shared];
  let [split, gain, bestGain] = [0, 0, 0];
  for (let line = 0; line < shared && oldSize !== newSize; line++) {
    gain += likeness(line, line) - likeness(line + oldShift, line + newShift);
    if (gain >= bestGain) [split, bestGain] = [line + 1, gain];
  }
  return Array.from({ length: oldSize }, (_, line) => {
    if (line < split) return line;
    return line < split + oldShift ? -1 : line - oldShift + newShift;
  });
}

function inverse(lines: readonly number[], size: number): number[] {
  const back = new Array<number>(size).fill(-1);
  lines.forEach((line, index) => line >= 0 && (back[line] = index));
  return back;
}

function mover(
  from: Grid,
  to: Grid,
  columns: readonly number[],
  rows: readonly number[],
): (cell: Cell) => Cell {
  return (cell) =>
    cell === NO_CELL ? NO_CELL : cellAt(to, columns[cell % from.width], rows[Math.floor(cell / from.width)]);
}

/** Lines two versions up, so that an added row or column does not make all that follows it look changed. */
export function align(before: Grid, after: Grid): Alignment {
  const glyphAt = (grid: Grid, x: number, y: number): string =>
    grid.registry.tiles[grid.tiles[y * grid.width + x]].glyph;
  const sharedWidth = Math.min(before.width, after.width);
  const rows = alignAxis(before.height, after.height, (oldY, newY) => {
    let [fromLeft, fromRight] = [0, 0];
    for (let x = 0; x < sharedWidth; x++) {
      if (glyphAt(before, x, oldY) === glyphAt(after, x, newY)) fromLeft++;
      if (glyphAt(before, before.width - 1 - x, oldY) === glyphAt(after, after.width - 1 - x, newY))
        fromRight++;
    }
    return fromLeft + fromRight;
  });
  const columns = alignAxis(
    before.width,
    after.width,
    (oldX, newX) =>
      rows.filter((newY, oldY) => newY >= 0 && glyphAt(before, oldX, oldY) === glyphAt(after, newX, newY))
        .length,
  );
  return {
    toNew: mover(before, after, columns, rows),
    toOld: mover(after, before, inverse(columns, after.width), inverse(rows, after.height)),
  };
}
