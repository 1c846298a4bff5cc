// Places in a file as it was typed, and what can be wrong there.
import type { Way } from '../proof/puzzle/trail.ts';
import type { Cell, Level } from './level.ts';
import type { Layout } from './write.ts';

/** Part of one line. Lines and columns count characters from 1; offsets index the string. Ends are exclusive. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;
  readonly offset: number;
  readonly endOffset: number;
}

export const START_OF_FILE: Span = { line: 1, column: 1, endColumn: 2, offset: 0, endOffset: 0 };

export interface Edit {
  readonly offset: number;
  readonly endOffset: number;
  readonly text: string;
  /** Whether it deletes something that a person typed, who must then be told. */
  readonly removesText?: boolean;
}

/** A repair whose meaning is certain. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** A cell as people count, from 1. */
export interface GridPlace {
  readonly row: number;
  readonly column: number;
}

export interface RelatedPlace extends Span {
  readonly message: string;
  readonly cell?: Cell;
  readonly grid?: GridPlace;
}

export interface Problem extends Span {
  /** The cause, in the author's terms. */
  readonly message: string;
  /** What to do about it. */
  readonly help: string;
  /** The cells at fault. */
  readonly cells?: readonly Cell[];
  readonly related?: readonly RelatedPlace[];
  /** Where the cause lies elsewhere: the cells to change, and the goals, triggers and chasers that this wins back. */
  readonly mend?: { readonly cells: readonly Cell[]; readonly affects: readonly Cell[] };
  /** A way through the level that shows the problem, for the editor to play. */
  readonly way?: Way;
  readonly fix?: Fix;
}

/** A line that is not blank, or a part of one. `offset` is where `text` begins in the file. */
export interface Line extends LineStart {
  readonly text: string;
  readonly offset: number;
  /** Where the next line begins. */
  readonly nextOffset: number;
}

export type CellFault =
  'unknown glyph' | 'lower case' | 'ellipsis' | 'not a cell' | 'no such pair' | 'no such variant';

/** The text is valid, but its picture is not its grid, so to rewrite it would lose what was drawn. */
const MISLEADING = ['second map', 'second block', 'indent', 'blank cell'] as const;
/** The desktop game reads these as we do. */
const TOLERATED = [...MISLEADING, 'short row', 'long row', 'no such variant'] as const;

/** A fact about how a map is typed. Lint rules put these into words. */
export interface Slip {
  readonly kind:
    | CellFault
    | (typeof TOLERATED)[number]
    | ('text' | 'margin' | 'note' | 'invisible')
    | ('separator' | 'empty field' | 'digit in dense row' | 'space in dense row');
  /** Where it first shows. */
  readonly part: Line;
  readonly cells: readonly Cell[];
  /** In how many cells or lines it shows, if in more than one. */
  readonly times?: number;
  /** For a row of the wrong length, in cells. */
  readonly length?: { readonly found: number; readonly wanted: number };
  /** Only where the meaning is certain. */
  readonly repair?: readonly Edit[];
}

/** Whether the desktop game reads this part of the text differently from us. */
export function isMisread({ kind }: Slip): boolean {
  return !TOLERATED.some((tolerated) => tolerated === kind);
}

export function misleadsTheEye({ kind }: Slip): boolean {
  return MISLEADING.some((misleading) => misleading === kind);
}

export type PastLimit = 'bytes' | { readonly what: 'rows' | 'cells in a row'; readonly at: Span };

export interface ParsedMap {
  readonly source: string;
  /** The best reading: what the text would mean with its slips repaired. Empty unless `readable`. */
  readonly level: Level;
  /** In reading order. */
  readonly slips: readonly Slip[];
  readonly pastLimit?: PastLimit;
  /** Whether there is a map here at all, within the limits. */
  readonly readable: boolean;
  /** Whether the reading took no guess: every slip that changes it has a repair. */
  readonly certain: boolean;
  /** Whether the reading took no repair, so that the desktop game reads the same. */
  readonly exact: boolean;
  /** Dense if every row is. */
  readonly layout: Layout;
  /** Where a cell was typed. The wall that fills a short row lies at the row's end. */
  spanOf(cell: Cell): Span;
  /** The cell typed at, or last before, an offset in a row; `NO_CELL` outside the rows. */
  cellAt(offset: number): Cell;
}

/** "3:11": the line and column where a cell was typed. */
export function placeOf(map: ParsedMap, cell: Cell): string {
  const { line, column } = map.spanOf(cell);
  return `${line}:${column}`;
}

/** Counts a character outside the Basic Multilingual Plane once. */
function countCharacters(text: string): number {
  let count = text.length;
  for (let index = 0; index < text.length; index++) if ((text.charCodeAt(index) & 0xfc00) === 0xdc00) count--;
  return count;
}

/** Where a line begins, and its number. */
interface LineStart {
  readonly number: number;
  readonly lineOffset: number;
}

function spanInLine(text: string, line: LineStart, offset: number, endOffset: number): Span {
  const column = 1 + countCharacters(text.slice(line.lineOffset, offset));
  const length = Math.max(1, countCharacters(text.slice(offset, endOffset)));
  return { line: line.number, column, endColumn: column + length, offset, endOffset };
}

export function spanOfPart(source: string, part: Line): Span {
  return spanInLine(source, part, part.offset, part.offset + part.text.length);
}

/** Whether this is an LF, or a CR without one. */
export function endsLine(text: string, index: number): boolean {
  return text[index] === '\n' || (text[index] === '\r' && text[index + 1] !== '\n');
}

/** The span of any stretch of a text, cut at the end of its first line. */
export function spanInText(text: string, offset: number, length: number): Span {
  const line = { number: 1, lineOffset: 0 };
  for (let index = 0; index < offset; index++) {
    if (endsLine(text, index)) {
      line.number++;
      line.lineOffset = index + 1;
    }
  }
  return spanInLine(text, line, offset, offset + text.slice(offset, offset + length).search(/[\r\n]|$/));
}

/** How many problems of one kind are spelled out for a file. */
export const MOST_REPORTED = 20;

/** Describes the first few items, and counts the rest in one more problem. */
export function firstFew<Item, Described extends Problem>(
  items: readonly Item[],
  describe: (item: Item) => Described,
): Described[] {
  const problems = items.slice(0, MOST_REPORTED + 1).map((item) => describe(item));
  const hidden = items.length - problems.length;
  if (hidden > 0) {
    const last = problems[MOST_REPORTED];
    problems[MOST_REPORTED] = { ...last, message: `${last.message} (And ${hidden} more of this kind.)` };
  }
  return problems;
}
