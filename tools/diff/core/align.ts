// Finds which cells of two versions of a map are the same cell, and which of them differ.
import {
  cellAt,
  cellX,
  cellY,
  NO_CELL,
  tileAt,
  variantAt,
  type Cell,
  type Level,
} from '../../../game/level/level.ts';
import type { ParsedMap } from '../../../game/level/source.ts';

/** For each row or column of one map, its place in the other, or -1. */
type Lines = readonly number[];
type Likeness = (oldLine: number, newLine: number) => number;

type Axis = 'row' | 'column';

/** Two readable maps, lined up. */
export interface Comparison {
  readonly before: ParsedMap;
  readonly after: ParsedMap;
  /** Find a cell of one version in the other, or `NO_CELL` if its row or column is not there. */
  toNew(cell: Cell): Cell;
  toOld(cell: Cell): Cell;
  /** The lines that only the new map has, and those that only the old one has. */
  readonly added: Record<Axis, readonly number[]>;
  readonly removed: Record<Axis, readonly number[]>;
  /** The cells of each map that the other lacks, or has otherwise. */
  readonly cells: Record<'before' | 'after', readonly Cell[]>;
}

/** A map as its rows or as its columns, with a number for each glyph. */
type Glyphs = readonly Uint16Array[];

/** Lines of a very large map are compared by a sample of their cells, to stay near this many comparisons. */
const MOST_COMPARISONS = 2 ** 25;

/** How far lines are looked for beyond what a change of size explains. */
const MOST_SHIFT = 16;

function inverse(lines: Lines, size: number): Lines {
  const back = new Array<number>(size).fill(-1);
  lines.forEach((line, index) => line >= 0 && (back[line] = index));
  return back;
}

/**
 * Pairs lines, in order, for the greatest likeness. Leaving one out where the sizes do not call for it
 * costs `toll` on top of the likeness lost.
 */
function alignAxis(oldSize: number, newSize: number, toll: number, likeness: Likeness): Lines {
  const [least, most] = [
    Math.min(0, newSize - oldSize) - MOST_SHIFT,
    Math.max(0, newSize - oldSize) + MOST_SHIFT,
  ];
  // best[was][now]: the score of the first `was` old lines against the first `now` new ones.
  const best = Array.from({ length: oldSize + 1 }, () => new Float32Array(newSize + 1).fill(-Infinity));
  best[0].fill(0);
  for (let was = 1; was <= oldSize; was++) {
    for (let now = Math.max(0, was + least); now <= Math.min(newSize, was + most); now++) {
      best[was][now] = best[was - 1][now] - toll;
      if (now === 0) continue;
      const paired = best[was - 1][now - 1] + likeness(was - 1, now - 1);
      best[was][now] = Math.max(best[was][now], best[was][now - 1], paired);
    }
  }
  const lines = new Array<number>(oldSize).fill(-1);
  for (let [was, now] = [oldSize, newSize]; was > 0 && now > 0;) {
    const score = best[was][now];
    const isPaired = score === best[was - 1][now - 1] + likeness(was - 1, now - 1);
    const isNew = score === best[was][now - 1];
    // Of equal choices, it takes the one that moves the earlier lines least.
    if (isNew && (now > was || !isPaired)) now--;
    else if (!isPaired || (was > now && score === best[was - 1][now] - toll)) was--;
    else lines[--was] = --now;
  }
  return lines;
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
  return alignAxis(was.length, now.length, 0, (oldLine, newLine) =>
    was[oldLine].reduce((sum, count, glyph) => sum + Math.min(count, now[newLine][glyph]), 0),
  );
}

/** Cell by cell, given how the lines across them moved. */
function alignByCells(before: Glyphs, after: Glyphs, across: Lines): Lines {
  const pairs =
    Math.min(before.length, after.length) * (Math.abs(before.length - after.length) + 2 * MOST_SHIFT);
  const stride = Math.ceil((pairs * across.length) / MOST_COMPARISONS);
  // As much as a whole line, so that one wall that moved is not taken for a line added and another removed.
  const toll = Math.ceil(across.length / stride);
  return alignAxis(before.length, after.length, toll, (oldLine, newLine) => {
    const [was, now] = [before[oldLine], after[newLine]];
    let same = 0;
    for (let at = 0; at < across.length; at += stride)
      if (across[at] >= 0 && was[at] === now[across[at]]) same++;
    return same;
  });
}

function linesOf({ width, height, tiles, registry }: Level, alphabet: string[]): Record<Axis, Glyphs> {
  const numbers = registry.tiles.map(({ glyph }) => alphabet.indexOf(glyph));
  const table = (count: number, length: number, lineStep: number, cellStep: number): Glyphs =>
    Array.from({ length: count }, (_, line) =>
      new Uint16Array(length).map((_, at) => numbers[tiles[line * lineStep + at * cellStep]]),
    );
  return { row: table(height, width, width, 1), column: table(width, height, 1, width) };
}

function mover(from: Level, to: Level, columns: Lines, rows: Lines): (cell: Cell) => Cell {
  return (cell) =>
    cell === NO_CELL ? NO_CELL : cellAt(to, columns[cellX(from, cell)], rows[cellY(from, cell)]);
}

function unpaired(lines: Lines): number[] {
  return lines.flatMap((twin, line) => (twin < 0 ? line : []));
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

/** If fewer cells differ than a line holds, then to shift any line would lose more than it could win. */
function isUnshifted(old: Level, next: Level): boolean {
  if (old.width !== next.width || old.height !== next.height) return false;
  return cellsUnlike(old, next, (cell) => cell).length < Math.min(old.width, old.height);
}

function pairLines(old: Level, next: Level): Record<'rows' | 'columns', Lines> {
  if (isUnshifted(old, next))
    return { rows: [...Array(old.height).keys()], columns: [...Array(old.width).keys()] };
  const alphabet = [...new Set([...old.registry.tiles, ...next.registry.tiles].map(({ glyph }) => glyph))];
  const [was, now] = [linesOf(old, alphabet), linesOf(next, alphabet)];
  const roughRows = alignByCounts(was.row, now.row, alphabet.length);
  const roughColumns = alignByCells(was.column, now.column, roughRows);
  const rows = alignByCells(was.row, now.row, roughColumns);
  return { rows, columns: alignByCells(was.column, now.column, rows) };
}

/** Lines two versions up, so that added or removed rows and columns do not make all that follows them look changed. */
export function align(before: ParsedMap, after: ParsedMap): Comparison {
  const [old, next] = [before.level, after.level];
  const { rows, columns } = pairLines(old, next);
  const [oldRows, oldColumns] = [inverse(rows, next.height), inverse(columns, next.width)];
  const [toNew, toOld] = [mover(old, next, columns, rows), mover(next, old, oldColumns, oldRows)];
  return {
    before,
    after,
    toNew,
    toOld,
    added: { row: unpaired(oldRows), column: unpaired(oldColumns) },
    removed: { row: unpaired(rows), column: unpaired(columns) },
    cells: { before: cellsUnlike(old, next, toNew), after: cellsUnlike(next, old, toOld) },
  };
}
