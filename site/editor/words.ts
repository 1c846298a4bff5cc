// How the editor names places and things. Rows and columns count cells, from 1.
import { tileAt, type Cell, type Grid } from '../../game/level/level.ts';
import { MOST_REPORTED, placeOf, type ParsedMap } from '../../game/level/source.ts';
import { capitalised } from '../../game/level/words.ts';
import { brushAt, type Brush } from '../../tools/edit/paint.ts';
import { pointOf, type Point } from '../../tools/edit/shapes.ts';
import type { Diagnostic } from '../../tools/lint/diagnostic.ts';

export function placeName({ x, y }: Point): string {
  return `row ${y + 1}, column ${x + 1}`;
}

export function brushName({ tile, digits }: Brush): string {
  return digits ? `${tile.name}, ${tile.digits === 'pair' ? 'pair' : 'variant'} ${digits}` : tile.name;
}

/** Such as "the lever at row 3, column 5". */
export function thingAt(grid: Grid, cell: Cell): string {
  return `the ${tileAt(grid, cell).name} at ${placeName(pointOf(grid, cell))}`;
}

/** What an edit does to a trigger by shifting the reading order. It follows "takes" or "took". */
export function offItsGate(grid: Grid, trigger: Cell): string {
  return `${thingAt(grid, trigger)} off its gate: triggers and gates without a number pair up in reading order`;
}

/** Such as "Row 3, column 5: lever, pair 2". */
export function cellReport(grid: Grid, cell: Cell): string {
  return `${capitalised(placeName(pointOf(grid, cell)))}: ${brushName(brushAt(grid, cell))}`;
}

/**
 * A lint message gives places as line and column in the text, where a cell may take several columns.
 * This gives them as the canvas counts.
 */
export function inCells(sentence: string, { cells, related }: Diagnostic, map: ParsedMap): string {
  if (!map.exact) return sentence;
  const known = [...cells.slice(0, MOST_REPORTED), ...related.flatMap(({ cell }) => cell ?? [])];
  const names = new Map(known.map((cell) => [placeOf(map, cell), placeName(pointOf(map.level, cell))]));
  return sentence.replace(/\b\d+:\d+\b/g, (place) => names.get(place) ?? `${place} in the text`);
}
