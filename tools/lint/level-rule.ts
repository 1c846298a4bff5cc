import { tileAt, type Cell, type Level } from '../../game/level/level.ts';
import {
  placeOf,
  type ParsedMap,
  type Problem,
  type RelatedPlace,
  type Span,
} from '../../game/level/source.ts';
import type { Rule } from './diagnostic.ts';

/** A map under check, and the words for its places. */
export interface Subject {
  readonly level: Level;
  /** Whether a rule counts as an error here, so that another need not repeat what follows from it. */
  isError(rule: Rule): boolean;
  /** The start of a problem that lies in these cells, shown at the first. */
  at(...cells: Cell[]): Span & Pick<Problem, 'cells'>;
  related(cell: Cell, message: string): RelatedPlace;
  /** "the lever at 6:3". */
  name(cell: Cell): string;
  /** The warning about a cell's row, if that is too short or too long. */
  raggedRowOf(cell: Cell): Span | undefined;
}

/** A rule about what a map means. */
export interface LevelRule extends Rule {
  /** True if what it reports holds however the faulty cells of a map were meant. */
  readonly despiteDoubt?: boolean;
  check(subject: Subject): Problem[];
}

export function nameOf(map: ParsedMap, cell: Cell): string {
  return `the ${tileAt(map.level, cell).name} at ${placeOf(map, cell)}`;
}

export function subjectOf(map: ParsedMap, isError: Subject['isError']): Subject {
  const { level, spanOf } = map;
  return {
    level,
    isError,
    at: (...cells) => ({ ...spanOf(cells[0]), cells }),
    related: (cell, message) => ({ ...spanOf(cell), cell, message }),
    name: (cell) => nameOf(map, cell),
    raggedRowOf: (cell) =>
      map.findings.find(({ rule, line }) => rule === 'ragged-row' && line === spanOf(cell).line),
  };
}
