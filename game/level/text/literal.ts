// Finds the rows of a map in which each character is one cell, since a space or a digit is a glyph.
import { MAX_SIDE } from '../limits.ts';
import type { Registry } from '../registry.ts';
import type { Line } from '../source.ts';
import type { FoundGrid } from './find-grid.ts';
import { commonest, count, hasWord, isAllTiles, type Row } from './rows.ts';

export function withIndent(source: string, line: Line): Line {
  const { lineOffset, offset, text } = line;
  return { ...line, offset: lineOffset, text: source.slice(lineOffset, offset) + text };
}

function hasWallTile({ cells }: Row): boolean {
  return cells.some(({ tile }) => tile.role === 'wall' && tile.glyph !== ' ');
}

function isRow(row: Row): boolean {
  const marks = count(row, ({ typed }) => typed.trim());
  const tiles = count(row, ({ typed, isTile }) => isTile && typed !== ' ');
  return isAllTiles(row) || (tiles * 2 > marks && (hasWallTile(row) || !hasWord(row.line)));
}

/** Where a space is solid, an empty line keeps the rows around it apart. */
function withEmptyRows(rows: readonly Row[]): Row[] {
  return rows.flatMap((row, y) => {
    const { number, nextOffset: offset } = row.line;
    const length = Math.min(MAX_SIDE, (rows.at(y + 1)?.line.number ?? 0) - number - 1);
    const empty = Array.from({ length }, (_, index) => {
      const line = { number: number + index + 1, text: '', lineOffset: offset, offset, nextOffset: offset };
      return { ...row, line, cells: [] };
    });
    return [row, ...empty];
  });
}

/** The map runs from the first line that is mostly tiles to the last. Undefined if there is none. */
export function findLiteralGrid(lines: readonly Row[], { space }: Registry): FoundGrid | undefined {
  const [top, bottom] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  if (top < 0) return undefined;
  const rows = lines.slice(top, bottom + 1);
  return {
    rows: space?.solid ? withEmptyRows(rows) : rows,
    usualWidth: commonest(rows.map(({ cells }) => cells.length).sort((a, b) => a - b)),
    texts: [...lines.slice(0, top), ...lines.slice(bottom + 1)].map((row) => ({
      row,
      isSurelyText: hasWord(row.line) && !hasWallTile(row),
    })),
    hasTextInside: !rows.every(isRow),
  };
}
