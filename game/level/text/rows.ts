// Cuts each line into cells, whether or not it turns out to be a row.
import { MAX_SIDE } from '../limits.ts';
import type { Line } from '../source.ts';
import { GLYPH, hasInvisible, INVISIBLE, lazyPattern } from '../words.ts';
import { partOf } from './lines.ts';
import type { Token, TokenReader } from './token.ts';

export interface Row {
  readonly line: Line;
  /** The last two are a spreadsheet's separators, which the format does not have. */
  readonly style: 'dense' | 'spaced' | 'literal' | ',' | ';';
  readonly cells: readonly Token[];
  /** Where each cell starts and ends in the line's text. */
  readonly bounds: readonly number[];
  /** Words that follow the last wall. */
  readonly note?: Line;
}

/** A word processor's stand-in for three dots. */
const ELLIPSIS = '…';
const SPACE = /[^\S\ufeff]/;

/** A digit or a space in a dense row is a slip. The digit is read with its glyph, and the space as a cell. */
const CELLS = {
  dense: lazyPattern(`[\\s\\d]|(?:${GLYPH})\\d*`, 'gsu'),
  spaced: () => /[\S\ufeff]+/g,
  literal: lazyPattern(GLYPH, 'gsu'),
  ',': () => /(?<=^|,)[^,]*/g,
  ';': () => /(?<=^|;)[^;]*/g,
};

export function isSeparator(style: Row['style']): boolean {
  return style === ',' || style === ';';
}

export function cut(line: Line, style: Row['style'], read: TokenReader): Row {
  const [cells, bounds]: [Token[], number[]] = [[], []];
  const needsCleaning = hasInvisible(line.text);
  const isSheet = isSeparator(style);
  for (const { 0: whole, index } of line.text.matchAll(CELLS[style]())) {
    const content = isSheet ? whole.trim().replace(/^(["'])(.*)\1$/, '$2') : whole;
    const typed = needsCleaning ? content.replace(INVISIBLE(), '') : content;
    if (!typed && (!isSheet || cells.length === 0)) continue;
    const start = isSheet ? index + whole.indexOf(content) : index;
    const isDots =
      typed === ELLIPSIS &&
      (style === 'dense' || style === 'literal') &&
      !read(typed).isTile &&
      read('.').isTile;
    const token: Token = isDots ? { ...read('.'), typed, fault: 'ellipsis' } : read(typed);
    for (let copies = isDots ? 3 : 1; copies > 0; copies--) {
      cells.push(token);
      bounds.push(start, start + content.length);
    }
    if (cells.length > MAX_SIDE) break;
  }
  while (cells.at(-1)?.typed === '') cells.pop();
  return { line, style, cells, bounds };
}

export function cutWhenAsked(line: Line, style: Row['style'], read: TokenReader): Row {
  let row: Row | undefined;
  return {
    line,
    style,
    get cells() {
      return (row ??= cut(line, style, read)).cells;
    },
    get bounds() {
      return (row ??= cut(line, style, read)).bounds;
    },
  };
}

/** A line is divided by a separator or by spaces if two in three of the pieces are single cells. */
function cutLine(line: Line, read: TokenReader): Row {
  for (const style of [',', ';', 'spaced'] as const) {
    const mayDivide =
      style === 'spaced' ? SPACE.test(line.text) : line.text.includes(style) && !read(style).isTile;
    const row = mayDivide && cut(line, style, read);
    if (row && row.cells.length > 1 && count(row, ({ isCell }) => !isCell) * 3 <= row.cells.length)
      return row;
  }
  return cut(line, 'dense', read);
}

/** The commonest value. Of several, the one that is met last. */
export function commonest<Value>(values: readonly Value[]): Value {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => a[1] - b[1]).at(-1)![0];
}

export function count({ cells }: Row, test: (token: Token) => unknown): number {
  return cells.reduce((sum, token) => (test(token) ? sum + 1 : sum), 0);
}

export function isAllTiles({ cells }: Row): boolean {
  return cells.every(({ isTile }) => isTile);
}

export function hasFloor({ cells }: Row): boolean {
  return cells.some(({ terrain }) => terrain === 'floor');
}

/** Whether it starts and ends with the same wall. */
export function isFramed({ cells }: Row): boolean {
  return cells.length > 1 && cells[0].terrain === 'wall' && cells[0] === cells.at(-1);
}

export function looksLikeRow(row: Row): boolean {
  if (isFramed(row) || (isAllTiles(row) && hasFloor(row))) return true;
  return count(row, ({ terrain }) => terrain) * 2 >= row.cells.length;
}

export function hasWord({ text }: Line): boolean {
  return /\p{L}{2}/u.test(text);
}

/** A note follows a dense row that is framed by wall. After a spaced one it starts at the first word that is not tiles. */
function withoutNote(row: Row, read: TokenReader): Row {
  const { line } = row;
  if (isFramed(row) || !SPACE.test(line.text) || row.cells.length > MAX_SIDE) return row;
  const words = cut(line, 'spaced', read);
  const asDense = ({ typed }: Token): Row => cut({ ...line, text: typed }, 'dense', read);
  const x = words.cells.findIndex((word) => asDense(word).cells.some(({ isTile }) => !isTile));
  if (x < 1) return row;
  const end = words.bounds[isFramed(asDense(words.cells[0])) ? 1 : 2 * x - 1];
  const [before, note] = [cutLine(partOf(line, 0, end), read), partOf(line, end)];
  return isFramed(before) && hasWord(note) && !looksLikeRow(cutLine(note, read)) ? { ...before, note } : row;
}

export function cutLines(lines: readonly Line[], read: TokenReader): Row[] {
  const rows = lines.map((line) => withoutNote(cutLine(line, read), read));
  const dense = rows.filter((row) => row.style === 'dense' && looksLikeRow(row));
  if (dense.length === 0) return rows;
  const width = commonest(dense.map(({ cells }) => cells.length));
  // `W  G W` under `WWWWWW` has spaces for floor.
  return rows.map((row) =>
    row.style === 'spaced' && row.line.text.length === width
      ? { ...cut(row.line, 'dense', read), note: row.note }
      : row,
  );
}

/** Where a cell was typed. One past the row's end lies just after its text. */
export function partOfCell({ line, bounds, cells }: Row, x: number): Line {
  return x < cells.length ? partOf(line, bounds[2 * x], bounds[2 * x + 1]) : partOf(line, line.text.length);
}

/** The cell that is typed at, or last before, an offset in the file. */
export function columnAt({ line, bounds, cells }: Row, offset: number): number {
  return Math.max(
    0,
    cells.findLastIndex((_, x) => line.offset + bounds[2 * x] <= offset),
  );
}
