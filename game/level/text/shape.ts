// Rows of the wrong length, and layouts in which the picture that a person sees is not the grid that is read.
import type { Cell } from '../level.ts';
import type { Slip } from '../source.ts';
import { hasStart, isWallRow } from './find-grid.ts';
import { partOf, replacePart } from './lines.ts';
import { commonest, partOfCell, type Row } from './rows.ts';
import type { Reading } from './slips.ts';

/** Long rows are the odd ones out when this many usual rows stand against each. */
const USUAL_ROWS_PER_ODD_ONE = 3;

/** A wider gap than between the other rows divides two maps, if each has a start or a wall of its own. */
export function secondMapSlips({ rows, level }: Reading): Slip[] {
  const gaps = rows.map(({ line }, y) => (y > 0 ? line.number - rows[y - 1].line.number : Infinity));
  const least = Math.min(...gaps);
  if (gaps.slice(1).every((gap) => gap === least)) return [];
  const onBothSides = (test: (row: Row) => boolean): ((y: number) => boolean) => {
    const [first, last] = [rows.findIndex(test), rows.findLastIndex(test)];
    return (y) => first < y && y <= last;
  };
  const hasStarts = onBothSides(hasStart);
  const hasRooms = onBothSides((row) => !isWallRow(row));
  const isWalled = (y: number): boolean => hasRooms(y) && isWallRow(rows[y - 1]) && isWallRow(rows[y]);
  const y = gaps.findIndex((gap, y) => gap > least && (hasStarts(y) || isWalled(y)));
  if (y < 0) return [];
  return [
    { kind: hasStarts(y) ? 'second map' : 'second block', part: rows[y].line, cells: [y * level.width] },
  ];
}

/** Two maps stand side by side if every row has a wide gap between two walls, before the same column. */
export function sideBySideSlips({ rows }: Reading): Slip[] {
  const gapAt = ({ bounds }: Row, x: number): number => bounds[2 * x] - bounds[2 * x - 1];
  const isParted = (row: Row, x: number): boolean =>
    gapAt(row, x) > gapAt(row, 1) + 1 &&
    row.cells[x - 1].terrain === 'wall' &&
    row.cells[x].terrain === 'wall';
  const x = rows[0].cells.findIndex((_, x) => x > 2 && rows.every((row) => isParted(row, x)));
  return x < 0 ? [] : [{ kind: 'second block', part: partOfCell(rows[0], x), cells: [x] }];
}

/** One row out of line in a full rectangle has a stray space. Any other uneven indents draw a shape. */
export function indentSlips({ rows, level }: Reading, indentOf: (row: Row) => string): Slip[] {
  const indents = rows.map(indentOf);
  const usual = commonest(indents);
  const isRectangle = rows.every(({ cells }) => cells.length === level.width);
  if (indents.filter((indent) => indent !== usual).length <= (isRectangle ? 1 : 0)) return [];
  const [least] = indents.toSorted((a, b) => a.length - b.length);
  const cells = indents.flatMap((indent, y) => (indent === least ? [] : y * level.width));
  return [{ kind: 'indent', part: partOfCell(rows[cells[0] / level.width], 0), cells, times: cells.length }];
}

/** The first cell of a spaced row that follows a gap in which a full row has a cell, or -1. */
function cellAfterBlank(row: Row, full: Row): number {
  if (row.style !== 'spaced') return -1;
  return row.cells.findIndex((_, x) => {
    const [from, to] = [row.bounds[2 * x - 1], row.bounds[2 * x]];
    if (x === 0 || to - from < 2) return false;
    if (row.line.text.slice(from, to).includes('\t\t')) return true;
    return to - from > 2 && full.bounds.some((at, index) => index % 2 === 0 && at > from && at < to);
  });
}

/** `sound` are the rows whose length is not in doubt. */
export function lengthSlips(
  { rows, level, usualWidth }: Reading,
  sound: readonly Row[],
  mayPad: boolean,
): Slip[] {
  const widest = Math.max(usualWidth, ...sound.map(({ cells }) => cells.length));
  const long = sound.filter(({ cells }) => cells.length > usualWidth);
  const isFrame = long.includes(rows[0]) && long.includes(rows.at(-1)!);
  const usual = rows.filter(({ cells }) => cells.length === usualWidth);
  const full = rows.find(({ cells }) => cells.length === widest)!;
  const hasBlanks = usual.some((row) => widest > usualWidth && cellAfterBlank(row, full) >= 0);
  const blamesLong = !isFrame && !hasBlanks && long.length * USUAL_ROWS_PER_ODD_ONE <= usual.length;
  const wanted = blamesLong ? usualWidth : widest;

  return sound.flatMap((row): Slip | [] => {
    const { line, style } = row;
    const found = row.cells.length;
    if (found === wanted) return [];
    const first: Cell = rows.indexOf(row) * level.width + Math.min(found, wanted);
    const cells = Array.from({ length: Math.abs(wanted - found) }, (_, index) => first + index);
    const slip = { part: line, cells, length: { found, wanted } };
    if (found > wanted) return { ...slip, kind: 'long row' };
    const x = cellAfterBlank(row, full);
    if (x >= 0) {
      const part = partOf(line, row.bounds[2 * x - 1] + 1, row.bounds[2 * x]);
      return { ...slip, kind: line.text.includes('\t\t') ? 'empty field' : 'blank cell', part };
    }
    const wall = (style === 'spaced' ? ' ' : '') + level.registry.wall.glyph;
    const padding = replacePart(partOf(line, line.text.length), wall.repeat(wanted - found));
    return { ...slip, kind: 'short row', repair: mayPad ? [padding] : undefined };
  });
}
