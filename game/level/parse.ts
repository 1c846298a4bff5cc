import { cellsWithRole, createLevel, NO_CELL, type Level } from './level.ts';
import { MAX_FILE_BYTES, MAX_SIDE } from './limits.ts';
import { markOutside } from './outside.ts';
import { BUILT_IN_REGISTRY, type Registry } from './registry.ts';
import { isMisread, misleadsTheEye, spanOfPart, START_OF_FILE } from './source.ts';
import type { Line, ParsedMap, PastLimit, Slip } from './source.ts';
import { findGrid, type FoundGrid } from './text/find-grid.ts';
import { marginsOf, partOf, splitLines } from './text/lines.ts';
import { findLiteralGrid, withIndent } from './text/literal.ts';
import { readPlain } from './text/plain.ts';
import { columnAt, cut, cutLines, cutWhenAsked, isSeparator, looksLikeRow, partOfCell } from './text/rows.ts';
import type { Row } from './text/rows.ts';
import { indentSlips, lengthSlips, secondMapSlips, sideBySideSlips } from './text/shape.ts';
import { cellSlips, denseRowSlips, hasWall, invisibleSlips, sheetSlips, textSlips } from './text/slips.ts';
import type { Reading } from './text/slips.ts';
import { tokenReader } from './text/token.ts';

/** The tallest map, and room for a title and legend around it. */
const MOST_LINES = MAX_SIDE + 100;

/** A spreadsheet's empty row, or the line in which it names its separator. */
const SHEET_FILLER = /^(?:"?sep=.*|[\s",;]*)$/i;

export const RICH_TEXT_MARK = '{\\rtf';

function levelFrom(rows: readonly Row[], registry: Registry): Level {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const tiles = new Uint8Array(width * rows.length).fill((registry.space ?? registry.wall).index);
  const digits = new Uint16Array(tiles.length);
  rows.forEach(({ cells }, y) =>
    cells.forEach((token, x) => {
      tiles[y * width + x] = token.tile.index;
      digits[y * width + x] = token.digits;
    }),
  );
  const grid = { registry, width, height: rows.length, tiles, digits };
  markOutside(grid);
  return createLevel(grid);
}

/** Stands for a text that holds no map, or one that is past a limit. */
export function unreadableMap(registry: Registry, pastLimit?: PastLimit, source = ''): ParsedMap {
  return {
    source,
    level: levelFrom([], registry),
    slips: [],
    pastLimit,
    readable: false,
    certain: false,
    exact: false,
    layout: 'dense',
    spanOf: () => START_OF_FILE,
    cellAt: () => NO_CELL,
  };
}

/** Text is removed only from such a file. Any other may be a document, or another tool's map. */
function isSurelyOneMap(reading: Reading): boolean {
  const { level, rows, texts, hasTextInside } = reading;
  const hasGoals = cellsWithRole(level, 'start').length === 1 && cellsWithRole(level, 'exit').length === 1;
  return hasGoals && !hasTextInside && texts.length <= rows.length;
}

function slipsOf(source: string, reading: Reading, margins: readonly Line[], empty: readonly Row[]): Slip[] {
  const { rows, level, usualWidth } = reading;
  const indentOf = ({ line, bounds, style }: Row): string => {
    const from = margins.length > 0 ? line.offset : line.lineOffset;
    const before = source.slice(from, line.offset + (style === 'dense' ? 0 : bounds[0]));
    return before.replace(/[^\s,;]|\ufeff/g, '');
  };
  const ofSpaces = level.registry.literal
    ? []
    : [...sideBySideSlips(reading), ...indentSlips(reading, indentOf)];
  const ofLayout = [...secondMapSlips(reading), ...ofSpaces];
  const ofRows = [...sheetSlips(reading, empty), ...denseRowSlips(reading)];
  const slips = [
    ...textSlips(reading, margins, isSurelyOneMap(reading)),
    ...ofRows,
    ...invisibleSlips(reading, [...rows, ...empty]),
    ...cellSlips(reading),
  ];
  if (slips.length > 0 && !hasWall(reading))
    return [...slips, ...ofLayout].map((slip) => ({ ...slip, repair: undefined }));
  if (ofLayout.length > 0) return [...slips, ...ofLayout];

  const miscut = new Set(ofRows.map(({ part }) => part.number));
  const isSound = ({ line, style, cells }: Row): boolean =>
    !isSeparator(style) &&
    !miscut.has(line.number) &&
    !cells.some(
      ({ fault }) => fault === 'not a cell' || (fault === 'unknown glyph' && cells.length > usualWidth),
    );
  if (level.registry.space || rows.every(({ cells }) => cells.length === level.width)) return slips;
  return [...slips, ...lengthSlips(reading, rows.filter(isSound), isCertain(slips))];
}

function isCertain(slips: readonly Slip[]): boolean {
  return slips.every((slip) => slip.repair || !isMisread(slip));
}

/** `empty` are the lines that hold no cell. */
function sortLines(
  source: string,
  lines: readonly Line[],
  registry: Registry,
): { grid?: FoundGrid; margins: Line[]; empty: Row[] } {
  const read = tokenReader(registry);
  const margins = registry.literal ? [] : marginsOf(lines);
  const all = registry.literal
    ? lines.map((line) => cut(withIndent(source, line), 'literal', read))
    : cutLines(
        lines.map((line, index) => partOf(line, margins.at(index)?.text.length ?? 0)),
        read,
      );
  const isSheet = all.some((row) => isSeparator(row.style) && looksLikeRow(row));
  const empty = all.filter(
    ({ cells, line }) => cells.length === 0 || (isSheet && SHEET_FILLER.test(line.text)),
  );
  const filled = all.filter((row) => !empty.includes(row));
  return { grid: registry.literal ? findLiteralGrid(filled, registry) : findGrid(filled), margins, empty };
}

function placesIn(
  source: string,
  { width }: Level,
  rows: () => readonly Row[],
): Pick<ParsedMap, 'spanOf' | 'cellAt'> {
  return {
    spanOf: (cell) => spanOfPart(source, partOfCell(rows()[Math.floor(cell / width)], cell % width)),
    cellAt(offset) {
      const y = rows().findLastIndex(({ line }) => line.lineOffset <= offset);
      if (y < 0) return NO_CELL;
      const { line } = rows()[y];
      const isInRow = offset < line.nextOffset || offset === line.offset + line.text.length;
      return isInRow ? y * width + columnAt(rows()[y], offset) : NO_CELL;
    },
  };
}

/** Reads a map as its author most likely meant it, and records where the text falls short of that. */
export function parseInFull(source: string, registry: Registry): ParsedMap {
  const refuse = (what: 'rows' | 'cells in a row', line: Line): ParsedMap =>
    unreadableMap(registry, { what, at: spanOfPart(source, partOf(line, 0, MAX_SIDE)) });
  const lines = splitLines(source, MOST_LINES);
  if (lines.length === MOST_LINES) return refuse('rows', lines[MAX_SIDE]);

  const { grid, margins, empty } = sortLines(source, lines, registry);
  if (!grid || source.startsWith(RICH_TEXT_MARK)) return unreadableMap(registry, undefined, source);
  const { rows } = grid;
  if (rows.length > MAX_SIDE) return refuse('rows', rows[MAX_SIDE].line);
  const tooLong = rows.find(({ cells }) => cells.length > MAX_SIDE);
  if (tooLong) return refuse('cells in a row', tooLong.line);

  const level = levelFrom(rows, registry);
  const slips = slipsOf(source, { ...grid, level }, margins, empty).sort(
    (a, b) => a.part.offset - b.part.offset,
  );
  const exact = !slips.some(isMisread);
  return {
    source,
    level,
    slips,
    readable: true,
    certain: exact || (isCertain(slips) && !slips.some(misleadsTheEye)),
    exact,
    layout: rows.every(({ style }) => style === 'dense' || style === 'literal') ? 'dense' : 'spaced',
    ...placesIn(source, level, () => rows),
  };
}

/** A row of a plain map is cut into cells only if someone asks where one of them was typed. */
export function parseMap(source: string, registry: Registry = BUILT_IN_REGISTRY): ParsedMap {
  if (source.length > MAX_FILE_BYTES) return unreadableMap(registry, 'bytes');
  const plain = readPlain(source, registry);
  if (!plain) return parseInFull(source, registry);
  const level = createLevel(plain.grid);
  let rows: Row[] | undefined;
  const findRows = (): Row[] => {
    const read = tokenReader(registry);
    return splitLines(source, MAX_SIDE).map((line) => cutWhenAsked(line, plain.layout, read));
  };
  return {
    source,
    level,
    slips: [],
    readable: true,
    certain: true,
    exact: true,
    layout: plain.layout,
    ...placesIn(source, level, () => (rows ??= findRows())),
  };
}

/** What a map's text means. A text that is no map gives a level without cells. */
export function readLevel(text: string, registry: Registry = BUILT_IN_REGISTRY): Level {
  return parseMap(text, registry).level;
}
