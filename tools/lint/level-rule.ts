// What a rule about a map is given: the map, and the words for its places.
import { cellX, cellY, tileAt, type Cell, type Level } from '../../game/level/level.ts';
import {
  placeOf,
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

function gridPlaceOf({ level }: ParsedMap, cell: Cell): string {
  return `row ${cellY(level, cell) + 1}, column ${cellX(level, cell) + 1}`;
}

function bothPlacesOf(map: ParsedMap, cell: Cell): string {
  const { line, column } = map.spanOf(cell);
  const isSame = line === cellY(map.level, cell) + 1 && column === cellX(map.level, cell) + 1;
  return isSame ? placeOf(map, cell) : `${placeOf(map, cell)} (${gridPlaceOf(map, cell)})`;
}

export function nameOf(map: ParsedMap, cell: Cell): string {
  return `the ${tileAt(map.level, cell).name} at ${placeOf(map, cell)}`;
}

export function subjectOf(map: ParsedMap, isError: Subject['isError'], places: Places = 'text'): Subject {
  const { level, spanOf } = map;
  const place = (cell: Cell): string => (places === 'grid' ? gridPlaceOf : bothPlacesOf)(map, cell);
  const raggedRowOf = (cell: Cell): Span | undefined =>
    map.findings.find(({ rule, line }) => rule === 'ragged-row' && line === spanOf(cell).line);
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
