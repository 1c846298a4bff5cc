// What a rule about a map is given: the map, the words for its places, and the parser's facts about how it is typed.
import type { LevelDetails } from '../../game/level/details.ts';
import { cellX, cellY, tileAt, type Cell, type Grid, type Level } from '../../game/level/level.ts';
import {
  firstFew,
  MOST_REPORTED,
  spanOfPart,
  type GridPlace,
  type ParsedMap,
  type Problem,
  type RelatedPlace,
  type Slip,
  type Span,
} from '../../game/level/source.ts';
import type { Finding, Rule, RuleInfo } from './rule.ts';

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
  at(cells: Cell | readonly Cell[]): Span & Pick<Problem, 'cells'>;
  related(cell: Cell, message: string): RelatedPlace;
  /** "6:3", or "6:7 (row 6, column 3)". */
  place(cell: Cell): string;
  /** "the lever at 6:3". */
  name(cell: Cell): string;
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
  return {
    map,
    level,
    isError,
    at: (cells) =>
      typeof cells === 'number' ? { ...spanOf(cells), cells: [cells] } : { ...spanOf(cells[0]), cells },
    related: (cell, message) => ({ ...spanOf(cell), cell, message }),
    place,
    name: (cell) => `the ${tileAt(level, cell).name} at ${place(cell)}`,
  };
}

export interface Wording extends Pick<Finding, 'message' | 'help' | 'severity'> {
  /** The title of the fix, should the slip have a repair. */
  readonly fix?: string;
}

type Wordings = { readonly [Kind in Slip['kind']]?: (slip: Slip, subject: Subject) => Wording };

/** " (And 3 more like it.)", or nothing. */
export function andMore({ times = 1 }: Slip): string {
  return times > 1 ? ` (And ${times - 1} more like it.)` : '';
}

/** A check that reports the slips of these kinds. The last one that is shown also marks and mends the rest. */
export function slipCheck(wordings: Wordings): LevelRule['check'] {
  return (subject) => {
    const { slips, source } = subject.map;
    const own = slips.filter(({ kind }) => kind in wordings);
    return firstFew(own, (slip): Finding => {
      const { fix: title, ...words } = wordings[slip.kind]!(slip, subject);
      const covered = slip === own[MOST_REPORTED] ? own.slice(MOST_REPORTED) : [slip];
      const edits = covered.flatMap(({ repair }) => repair ?? []);
      return {
        ...spanOfPart(source, slip.part),
        ...words,
        cells: covered.flatMap(({ cells }) => cells),
        fix: title && slip.repair ? { title, edits } : undefined,
      };
    });
  };
}
