import { cellAt, NO_CELL, type Cell, type Grid } from '../../game/level/level.ts';

/** Finds a cell of one version in the other, or `NO_CELL` if its row or column is not there. */
export interface Alignment {
  toNew(cell: Cell): Cell;
  toOld(cell: Cell): Cell;
}

/** For each row or column of the old map, its place in the new one, or -1. */
type Lines = readonly number[];
type Likeness = (oldLine: number, newLine: number) => number;

/** A map as its rows or as its columns, with a number for each glyph. */
type Glyphs = readonly Uint16Array[];

/** Lines of a very large map are compared by a sample of their cells, to stay near this many comparisons. */
const MOST_COMPARISONS = 2 ** 25;

function inverse(lines: Lines, size: number): Lines {
  const back = new Array<number>(size).fill(-1);
  lines.forEach((line, index) => line >= 0 && (back[line] = index));
  return back;
}

/** Keeps every line of the smaller map, in order, and picks the lines of the larger that are most like them. */
function alignAxis(oldSize: number, newSize: number, likeness: Likeness): Lines {
  if (oldSize > newSize) {
    const backwards = alignAxis(newSize, oldSize, (newLine, oldLine) => likeness(oldLine, newLine));
    return inverse(backwards, oldSize);
  }
  const spare = newSize - oldSize;
  // best[line][shift]: the greatest likeness of the lines before this one, if none moves further than the shift.
  const best = [new Int32Array(spare + 1)];
  for (let line = 0; line < oldSize; line++) {
    let most = 0;
    best.push(best[line].map((sum, shift) => (most = Math.max(most, sum + likeness(line, line + shift)))));
  }
  const lines: number[] = [];
  for (let line = oldSize, shift = spare; line > 0; line--) {
    shift = best[line].indexOf(best[line][shift]);
    lines.push(line - 1 + shift);
  }
  return lines.reverse();
}

/** By how many of each glyph a line holds, which needs no knowledge of how the lines across it moved. */
function alignByCounts(before: Glyphs, after: Glyphs, kinds: number): Lines {
  const [was, now] = [before, after].map((lines) =>
    lines.map((line) => {
      const counts = new Uint16Array(kinds);
      for (const glyph of line) counts[glyph]++;
      return counts;
    }),
  );
  return alignAxis(was.length, now.length, (oldLine, newLine) =>
    was[oldLine].reduce((sum, count, glyph) => sum + Math.min(count, now[newLine][glyph]), 0),
  );
}

/** Cell by cell, given how the lines across them moved. */
function alignByCells(before: Glyphs, after: Glyphs, across: Lines): Lines {
  const pairs = Math.min(before.length, after.length) * (Math.abs(before.length - after.length) + 1);
  const stride = Math.ceil((pairs * across.length) / MOST_COMPARISONS);
  return alignAxis(before.length, after.length, (oldLine, newLine) => {
    const [was, now] = [before[oldLine], after[newLine]];
    let same = 0;
    for (let at = 0; at < across.length; at += stride)
      if (across[at] >= 0 && was[at] === now[across[at]]) same++;
    return same;
  });
}

function linesOf(
  { width, height, tiles, registry }: Grid,
  alphabet: string[],
): Record<'rows' | 'columns', Glyphs> {
  const numbers = registry.tiles.map(({ glyph }) => alphabet.indexOf(glyph));
  const table = (count: number, length: number, lineStep: number, cellStep: number): Glyphs =>
    Array.from({ length: count }, (_, line) =>
      new Uint16Array(length).map((_, at) => numbers[tiles[line * lineStep + at * cellStep]]),
    );
  return { rows: table(height, width, width, 1), columns: table(width, height, 1, width) };
}

function mover(from: Grid, to: Grid, columns: Lines, rows: Lines): (cell: Cell) => Cell {
  return (cell) =>
    cell === NO_CELL ? NO_CELL : cellAt(to, columns[cell % from.width], rows[Math.floor(cell / from.width)]);
}

/** Lines two versions up, so that added or removed rows and columns do not make all that follows them look changed. */
export function align(before: Grid, after: Grid): Alignment {
  const alphabet = [
    ...new Set([...before.registry.tiles, ...after.registry.tiles].map(({ glyph }) => glyph)),
  ];
  const [was, now] = [linesOf(before, alphabet), linesOf(after, alphabet)];
  const roughRows = alignByCounts(was.rows, now.rows, alphabet.length);
  const roughColumns = alignByCells(was.columns, now.columns, roughRows);
  const rows = alignByCells(was.rows, now.rows, roughColumns);
  const columns = alignByCells(was.columns, now.columns, rows);
  return {
    toNew: mover(before, after, columns, rows),
    toOld: mover(after, before, inverse(columns, after.width), inverse(rows, after.height)),
  };
}
