// What a rule about a map is given: the map, and the words for its places.
import type { LevelDetails } from '../../game/level/details.ts';
import { cellX, cellY, tileAt, type Cell, type Grid, type Level } from '../../game/level/level.ts';
import {
  spanOfPart,
  type GridPlace,
  type ParsedMap,
  type Problem,
  type RelatedPlace,
  type Span,
} from '../../game/level/source.ts';
import type { Rule, RuleInfo } from './rule.ts';

/** How messages name a place: by line and column in the `text`, or only by row and column in the `grid`. */
export type Places = 'text' | 'grid';

export interface Subject {
  readonly map: ParsedMap;
  readonly level: Level;
  /** Unknown for a text that is no level of a pack. */
  readonly details?: LevelDetails;
  /** Whether a rule counts as an error here, so that another need not repeat what follows from it. */
  isError(rule: RuleInfo): boolean;
  /** The start of a problem that lies in these cells, shown at the first. */
  at(...cells: Cell[]): Span & Pick<Problem, 'cells'>;
  related(cell: Cell, message: string): RelatedPlace;
  /** "6:3", or "6:7 (row 6, column 3)". */
  place(cell: Cell): string;
  /** "the lever at 6:3". */
  name(cell: Cell): string;
  /** "line 6". */
  rowName(cell: Cell): string;
  /** Whether a cell's row is too short or too long. */
  isInRaggedRow(cell: Cell): boolean;
  raggedRowOf(cell: Cell): Span | undefined;
}

/** A rule about what a map means. */
export interface LevelRule extends Rule<Subject> {
  /** True if what it reports holds however the faulty cells of a map were meant. */
  readonly runsOnGuessedMap?: boolean;
}

export function gridPlaceOf(grid: Grid, cell: Cell): GridPlace {
  return { row: cellY(grid, cell) + 1, column: cellX(grid, cell) + 1 };
}

export function inWords({ row, column }: GridPlace): string {
  return `row ${row}, column ${column}`;
}

/** A place in the text, and in the grid if it lies in a cell. */
type Place = Pick<Span, 'line' | 'column'> & { readonly grid?: GridPlace };

/** "row 6, column 3", or nothing where the line and column say the same. */
export function gridWords({ line, column, grid }: Place): string {
  return !grid || (grid.row === line && grid.column === column) ? '' : inWords(grid);
}

/** "6:3", or "6:7 (row 6, column 3)". */
export function placeWords(place: Place): string {
  const grid = gridWords(place);
  return `${place.line}:${place.column}${grid && ` (${grid})`}`;
}

export function bothPlacesOf(map: ParsedMap, cell: Cell): string {
  return placeWords({ ...map.spanOf(cell), grid: gridPlaceOf(map.level, cell) });
}

export function nameOf(map: ParsedMap, cell: Cell): string {
  return `the ${tileAt(map.level, cell).name} at ${bothPlacesOf(map, cell)}`;
}

export function subjectOf(map: ParsedMap, isError: Subject['isError'], places: Places = 'text'): Subject {
  const { level, spanOf } = map;
  const place = (cell: Cell): string =>
    places === 'grid' ? inWords(gridPlaceOf(level, cell)) : bothPlacesOf(map, cell);
  const raggedRowOf = (cell: Cell): Span | undefined => {
    const slip = map.slips.find(
      ({ length, cells }) => length && cellY(level, cells[0]) === cellY(level, cell),
    );
    return slip && spanOfPart(map.source, slip.part);
  };
  return {
    map,
    level,
    isError,
    at: (...cells) => ({ ...spanOf(cells[0]), cells }),
    related: (cell, message) => ({ ...spanOf(cell), cell, message }),
    place,
    name: (cell) => `the ${tileAt(level, cell).name} at ${place(cell)}`,
    rowName: (cell) => (places === 'grid' ? `row ${cellY(level, cell) + 1}` : `line ${spanOf(cell).line}`),
    isInRaggedRow: (cell) => raggedRowOf(cell) !== undefined,
    raggedRowOf,
  };
}
