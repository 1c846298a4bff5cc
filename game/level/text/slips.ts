// Where the text of a map departs from the format, and the repair wherever there is only one.
import { groupedBy, remembered } from '../collections.ts';
import type { Cell, Level } from '../level.ts';
import type { CellFault, Line, Slip } from '../source.ts';
import { hasInvisible, INVISIBLE } from '../words.ts';
import { isWallRow, type FoundGrid, type TextLine } from './find-grid.ts';
import { partOf, removeLine, replacePart } from './lines.ts';
import { columnAt, isFramed, isSeparator, partOfCell, type Row } from './rows.ts';
import type { Token } from './token.ts';

export interface Reading extends FoundGrid {
  readonly level: Level;
}

/** A spelling that is wrong more often than this is a habit, and so one slip. */
const MOST_SEPARATE_SLIPS = 3;
/** Spellings past these are gathered by their fault alone. */
const MOST_SPELLINGS = 1000;

/** A file without a stretch of our wall may be a list of words, or another game's map. */
export function hasWall({ rows }: Reading): boolean {
  return rows.some(
    (row) => (isWallRow(row) || isFramed(row)) && row.cells.some(({ tile }) => tile.role === 'wall'),
  );
}

function hasJoinedDigit({ style, line }: Row): boolean {
  return style === 'dense' && /\d/.test(line.text) && /\D/.test(line.text);
}

export function cellSlips(reading: Reading): Slip[] {
  const { rows, level } = reading;
  const groups = new Map<string, { fault: CellFault; cells: Cell[] }>();
  // Among other games' tiles, a digit is one more of them.
  const isForeign = !hasWall(reading);
  rows.forEach((row, y) => {
    const skipsNumbers = hasJoinedDigit(row);
    row.cells.forEach(({ fault: own, typed, isCell }, x) => {
      const fault = own === 'not a cell' && isCell && isForeign ? 'unknown glyph' : own;
      const isOfGlyph = fault === 'unknown glyph' || fault === 'lower case' || fault === 'ellipsis';
      if (!fault || (skipsNumbers && !isOfGlyph) || row.bounds[2 * x] === row.bounds[2 * x - 2]) return;
      const key = groups.has(fault + typed) || groups.size < MOST_SPELLINGS ? fault + typed : fault;
      remembered(groups, key, () => ({ fault, cells: [] })).cells.push(y * level.width + x);
    });
  });
  const rowOf = (cell: Cell): Row => rows[Math.floor(cell / level.width)];
  const partAt = (cell: Cell): Line => partOfCell(rowOf(cell), cell % level.width);
  const meantAt = (cell: Cell): string => rowOf(cell).cells[cell % level.width].meant;
  const slipOf = (kind: CellFault, cells: Cell[]): Slip => {
    const isCertain = kind === 'ellipsis' || kind === 'lower case';
    const repair = isCertain
      ? cells.map((cell) => replacePart(partAt(cell), kind === 'ellipsis' ? '...' : meantAt(cell)))
      : undefined;
    return { kind, part: partAt(cells[0]), cells, times: cells.length, repair };
  };
  return [...groups.values()].flatMap(({ fault, cells }) =>
    cells.length > MOST_SEPARATE_SLIPS ? slipOf(fault, cells) : cells.map((cell) => slipOf(fault, [cell])),
  );
}

function slipInRow(kind: Slip['kind'], { rows, level }: Reading, row: Row, pattern: RegExp): Slip {
  const { 0: found, index } = pattern.exec(row.line.text)!;
  const part = partOf(row.line, index, index + found.length);
  return { kind, part, cells: [rows.indexOf(row) * level.width + columnAt(row, part.offset)] };
}

function writeSpaced({ line, cells }: Row): NonNullable<Slip['repair']> {
  const spell = ({ fault, meant, typed }: Token): string => (fault === 'ellipsis' ? meant : typed);
  return [replacePart(line, cells.map(spell).join(' '))];
}

export function denseRowSlips(reading: Reading): Slip[] {
  return reading.rows.flatMap((row) => {
    if (row.style === 'dense' && row.cells.some(({ typed }) => typed.trim() === ''))
      return slipInRow('space in dense row', reading, row, /[^\S\ufeff]+/);
    if (!hasJoinedDigit(row)) return [];
    const isCertain =
      row.cells.length === reading.usualWidth &&
      row.cells.length > 1 &&
      !row.cells.some(({ fault }) => fault === 'not a cell' || fault === 'no such pair');
    const slip = slipInRow('digit in dense row', reading, row, /\d+/);
    return { ...slip, repair: isCertain ? writeSpaced(row) : undefined };
  });
}

/** A spreadsheet's export is one slip, however many rows it has. `fillers` are its lines without cells. */
export function sheetSlips(reading: Reading, fillers: readonly Row[]): Slip[] {
  const { rows, level, usualWidth } = reading;
  const sheet = rows.filter(({ style }) => isSeparator(style));
  for (const row of sheet) {
    const { cells } = row;
    const endsEarly = cells.length < usualWidth && cells.at(-1)!.terrain !== 'wall';
    const x = [...cells.map(({ typed }) => typed), endsEarly ? '' : 'end'].indexOf('');
    if (x >= 0)
      return [
        { kind: 'empty field', part: partOfCell(row, x), cells: [rows.indexOf(row) * level.width + x] },
      ];
  }
  if (sheet.length === 0) return [];
  const repair = [...sheet.flatMap(writeSpaced), ...fillers.map(({ line }) => removeLine(line))];
  return [{ ...slipInRow('separator', reading, sheet[0], new RegExp(sheet[0].style)), repair }];
}

/** One slip for the whole file, as they come from one paste or one way of saving. */
export function invisibleSlips(reading: Reading, lines: readonly Row[]): Slip[] {
  const faulty = lines.filter(({ line }) => hasInvisible(line.text));
  if (faulty.length === 0) return [];
  const slip = slipInRow('invisible', reading, faulty[0], new RegExp(INVISIBLE(), 'u'));
  const repair = faulty.map(({ line }) => replacePart(line, line.text.replace(INVISIBLE(), '')));
  return [
    { ...slip, cells: reading.rows.includes(faulty[0]) ? slip.cells : [], times: faulty.length, repair },
  ];
}

/** Lines of text that follow each other are one slip. */
function blocksOf({ texts, rows }: Reading): TextLine[][] {
  const blocks = groupedBy(texts, (text) => {
    const nextRow = rows.findIndex(({ line }) => line.number > text.row.line.number);
    return `${nextRow} ${text.isSurelyText}`;
  });
  return [...blocks.values()];
}

/** Titles, margins and notes. Removing them is offered only with `mayRemove`. */
export function textSlips(reading: Reading, margins: readonly Line[], mayRemove: boolean): Slip[] {
  const { rows, usualWidth } = reading;
  const slipOf = (kind: Slip['kind'], parts: Line[], isCertain: boolean): Slip => {
    const repair = parts.map((part) =>
      kind === 'text' ? removeLine(part) : { ...replacePart(part, ''), removesText: true },
    );
    return {
      kind,
      part: parts[0],
      cells: [],
      times: parts.length,
      repair: mayRemove && isCertain ? repair : undefined,
    };
  };
  const fits = ({ cells }: Row): boolean => cells.length === usualWidth;
  const marks = margins.filter(({ text }) => text);
  return [
    ...(marks.length > 0 ? [slipOf('margin', marks, rows.every(fits))] : []),
    ...blocksOf(reading).map((block) =>
      slipOf(
        'text',
        block.map(({ row }) => row.line),
        block[0].isSurelyText,
      ),
    ),
    ...rows.flatMap((row) => (row.note ? slipOf('note', [row.note], fits(row)) : [])),
  ];
}
