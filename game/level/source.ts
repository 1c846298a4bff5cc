// Places in a file as it was typed, and what can be wrong there.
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
}

/** A repair whose meaning is certain. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

export interface RelatedPlace extends Span {
  readonly message: string;
  readonly cell?: Cell;
}

export interface Problem extends Span {
  /** The cause, in the author's terms. */
  readonly message: string;
  /** What to do about it. */
  readonly help: string;
  /** The cells at fault. */
  readonly cells?: readonly Cell[];
  readonly related?: readonly RelatedPlace[];
  readonly fix?: Fix;
}

export type TextRule =
  | 'empty-map'
  | 'too-large'
  | 'unknown-tile'
  | 'stray-text'
  | 'separator'
  | 'digit-in-dense-row'
  | 'space-in-dense-row'
  | 'bad-token'
  | 'variant-range'
  | 'ragged-row';

export interface Finding extends Problem {
  readonly rule: TextRule;
  /** The reading is exact, but writing it back would lose something that the author meant. */
  readonly blocksRewrite?: boolean;
}

export interface ParsedMap {
  /** The best reading: what the text would mean with its slips repaired. Empty unless `readable`. */
  readonly level: Level;
  readonly findings: readonly Finding[];
  /** Whether there is a map here at all, within the limits. */
  readonly readable: boolean;
  /** Whether the reading took no guess: every repair has a fix. */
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
export interface LineStart {
  readonly number: number;
  readonly lineOffset: number;
}

export function spanInLine(text: string, line: LineStart, offset: number, endOffset: number): Span {
  const column = 1 + countCharacters(text.slice(line.lineOffset, offset));
  const length = Math.max(1, countCharacters(text.slice(offset, endOffset)));
  return { line: line.number, column, endColumn: column + length, offset, endOffset };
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
