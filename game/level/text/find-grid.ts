// Which lines are rows, and which are text. docs/format.md states these rules.
import { commonest, count, hasFloor, hasWord, isAllTiles, isFramed, looksLikeRow, type Row } from './rows.ts';

export interface TextLine {
  readonly row: Row;
  /** Whether it cannot be a mistyped row. */
  readonly isSurelyText: boolean;
}

export interface FoundGrid {
  readonly rows: readonly Row[];
  /** The width that most rows have. */
  readonly usualWidth: number;
  readonly texts: readonly TextLine[];
  readonly hasTextInside: boolean;
}

function isAllTerrain({ cells }: Row): boolean {
  return cells.every(({ terrain }) => terrain);
}

export function hasStart({ cells }: Row): boolean {
  return cells.some(({ tile }) => tile.role === 'start');
}

/** Mostly wall and without floor, so that the map ends there. */
export function isWallRow(row: Row): boolean {
  return !hasFloor(row) && count(row, ({ tile }) => tile.role === 'wall') * 2 > row.cells.length;
}

/** No word is mostly `W` and longer than `WOW`. */
function isLongWall(row: Row): boolean {
  return isWallRow(row) && row.cells.length > 3;
}

/** Three or more different letters and nothing else, such as `CELLAR` or a ruler. */
function isLettering({ cells }: Row): boolean {
  return cells.every(({ typed }) => /^\p{L}$/u.test(typed)) && new Set(cells).size > 2;
}

function mayBeCells(row: Row, width: number): boolean {
  return looksLikeRow(row) || isAllTiles(row) || (row.cells.length === width && !hasWord(row.line));
}

/** Takes the lines that still belong to the map, going outwards from the first one. The rest are text. */
function sortOutwards(lines: readonly Row[], width: number): TextLine[] {
  let isClosed = false;
  const isRow = (row: Row): boolean => {
    if (!isClosed)
      return (
        looksLikeRow(row) || (mayBeCells(row, width) && (row.cells.length === width || !isLettering(row)))
      );
    return (
      isAllTiles(row) &&
      (isAllTerrain(row) ||
        hasFloor(row) ||
        isLongWall(row) ||
        (row.cells.length === width && !isLettering(row)))
    );
  };
  const couldBeRow = (row: Row): boolean =>
    row.cells.every(({ isTile, typed }) => isTile || typed.trim() === '') ||
    (looksLikeRow(row) && row.cells.some(({ isTile, terrain }) => isTile && terrain));
  let end = 0;
  while (end < lines.length && (end === 0 || isRow(lines[end])))
    isClosed = isWallRow(lines[end++]) || isClosed;
  return lines
    .slice(end)
    .map((row) => ({ row, isSurelyText: !couldBeRow(row) && (isClosed || hasWord(row.line)) }));
}

/** Undefined if the lines are prose, or there are none. */
export function findGrid(lines: readonly Row[]): FoundGrid | undefined {
  const isBlock = lines.every(({ cells }) => cells.length === lines[0].cells.length);
  const fallback = isBlock && (lines.length > 2 || lines.every(isAllTiles)) ? lines : [];
  const likely = lines.some(looksLikeRow) ? lines.filter(looksLikeRow) : fallback;
  if (likely.length === 0) return undefined;
  const usualWidth = commonest(likely.map(({ cells }) => cells.length).sort((a, b) => a - b));
  const sure = likely.filter(
    (row) =>
      row.cells.length === usualWidth ||
      (isFramed(row) && isAllTiles(row) && (hasFloor(row) || isAllTerrain(row))),
  );
  // A line of the usual width with the only start in it is no title.
  const starts = lines.filter((row) => row.cells.length === usualWidth && isAllTiles(row) && hasStart(row));
  const places = [...sure, ...(likely.some(hasStart) ? [] : starts)].map((row) => lines.indexOf(row));
  const [top, bottom] = [Math.min(...places), Math.max(...places)];
  const inside = lines.slice(top, bottom).filter((row) => !mayBeCells(row, usualWidth));
  const texts = [
    ...sortOutwards(lines.slice(0, top + 1).reverse(), usualWidth).reverse(),
    ...inside.map((row) => ({ row, isSurelyText: false })),
    ...sortOutwards(lines.slice(bottom), usualWidth),
  ];
  const rows = lines.filter((line) => !texts.some(({ row }) => row === line));
  const isProse = rows.length < 3 && texts.length > rows.length;
  return isProse ? undefined : { rows, usualWidth, texts, hasTextInside: inside.length > 0 };
}
