// Reads a collection of Sokoban puzzles (.xsb, .sok): boards, with titles and credits in the text between them.
import { remembered } from '../../game/level/collections.ts';
import { MAX_SIDE } from '../../game/level/limits.ts';
import { quoted } from '../../game/level/words.ts';
import { UserError } from '../files/errors.ts';

interface Credit {
  readonly title?: string;
  readonly author?: string;
  /** Whatever else was said of it. */
  readonly notes: string;
}

interface Board {
  /** Of its first row, from 1. */
  readonly line: number;
  /** In the usual glyphs, with a space for floor. */
  readonly rows: readonly string[];
  /** Why it cannot be imported. */
  readonly fault?: { readonly line: number; readonly message: string };
}

export interface Collection extends Credit {
  readonly puzzles: readonly (Board & Credit)[];
}

const OTHER_SPELLINGS: Record<string, string> = { '-': ' ', _: ' ', p: '@', P: '+', b: '$', B: '*' };
const FOREIGN = /[^ #@+$*.\-_pPbB\d|()]/u;
const FEWEST_ROWS = 3;
const MOST_PUZZLES = 10_000;
/** A few bytes of runs can spell out a huge board. */
const MOST_CELLS = 16_000_000;
const TOO_LARGE = `A collection may hold ${MOST_PUZZLES} puzzles, of ${MOST_CELLS / 1e6} million cells together.`;
const MOVES = /^(?!\d+$)[lurd\d()[\]*]+$/i;
const FEWEST_SURE_MOVES = 8;
const SAVED_GAME = /^(best )?(solution|snapshot|saved? ?game)\b/i;
/** A note on the format itself, a ruled line or an editor's date says nothing of a puzzle. */
const NOISE = /^(::|[-=_*]{3,}$|date[a-z ]*:)/i;
const KEY = /^(title|collection|set|author|comment|comment[-_ ]end)\s*:\s*(.*)$/i;

/** A row has a wall at each end. So has a row with a slip in it, which must not be taken for a title. */
function isRow(line: string): boolean {
  const isFloor = (glyph: string): boolean => /[\s\-_|]/.test(glyph);
  const glyphs = [...line.replace(/[\d()]/g, '')];
  const ends = [glyphs.find((glyph) => !isFloor(glyph)), glyphs.findLast((glyph) => !isFloor(glyph))];
  if (FOREIGN.test(line)) return ends.every((glyph) => glyph === '#');
  return (line.includes('#') || ends.every((glyph) => glyph === '*')) && !/\d$/.test(line);
}

/** Blocks on sockets can stand for a wall. A line of them that is longer than the board is only a rule under it. */
function isRuled(line: string, rows: readonly string[]): boolean {
  return /^\*+$/.test(line) && rows.every((row) => row === line || row.length < line.length);
}

/** Spells out runs such as `3#` and `2(#-)`. Nothing if that would be more than any map holds. */
function expanded(line: string): string | undefined {
  const groups = [{ text: '', times: 1 }];
  for (const [, count, glyph] of line.matchAll(/(\d*)(\D)/g)) {
    const times = Number(count || 1);
    if (glyph === '(') groups.push({ text: '', times });
    else {
      const run =
        glyph === ')' && groups.length > 1 ? groups.pop()! : { text: OTHER_SPELLINGS[glyph] ?? glyph, times };
      const last = groups.at(-1)!;
      if (last.text.length + run.text.length * run.times > MAX_SIDE * MAX_SIDE) return undefined;
      last.text += run.text.repeat(run.times);
    }
  }
  return groups.length === 1 ? groups[0].text : undefined;
}

function boardOf(lines: readonly string[], line: number): Board {
  const rows: string[] = [];
  const refuse = (index: number, message: string): Board => ({
    line,
    rows,
    fault: { line: line + index, message },
  });
  for (const [index, typed] of lines.entries()) {
    const [foreign] = FOREIGN.exec(typed) ?? [];
    if (foreign)
      return refuse(index, `${foreign === '\t' ? 'A tab' : quoted(foreign)} is not part of a Sokoban board.`);
    const parts = expanded(typed)
      ?.replace(/\|$/, '')
      .split('|', MAX_SIDE + 1);
    if (!parts) return refuse(index, 'This row has a run that is too long, or a bracket that is not closed.');
    rows.push(...parts.map((row) => row.trimEnd()));
    if (rows.length > MAX_SIDE || parts.some(({ length }) => length > MAX_SIDE))
      return refuse(index, `A board may be ${MAX_SIDE} cells a side.`);
  }
  const players = rows.join('').replace(/[^@+]/g, '').length;
  if (players !== 1) return refuse(0, `This board has ${players || 'no'} players, and needs one.`);
  const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S/)));
  return { line, rows: rows.map((row) => row.slice(indent)) };
}

/** Up to `named` first lines that have no key are its title, as a number and a name are in an .xsb file. */
function creditOf(lines: readonly string[], named: number): Credit {
  const values = new Map<string, string>();
  const plain: string[] = [];
  const titles: string[] = [];
  for (const line of lines) {
    const [, key, value] = KEY.exec(line) ?? [];
    if (key) remembered(values, key.toLowerCase(), () => value);
    else (values.size === 0 && titles.length < named ? titles : plain).push(line);
  }
  const title = ['collection', 'set', 'title'].map((key) => values.get(key)).find(Boolean);
  const notes = [
    values.get('comment'),
    ...(title ? titles.filter((line) => !/^\d+$/.test(line)) : []),
    ...plain,
  ];
  return {
    title: title ?? (titles.join(': ') || undefined),
    author: values.get('author'),
    notes: notes.filter(Boolean).join(' '),
  };
}

/** The text between two boards, in paragraphs. One at either end is empty unless it touches that board. */
type Gap = string[][];

function gapOf(lines: readonly string[]): Gap {
  const paragraphs: Gap = [[]];
  let isInSavedGame = false;
  for (const line of lines) {
    const words = line
      .replace(/^[\s;]+/, '')
      .replace(/^(['"])(.*)\1$/, '$2')
      .replace(/^by (?=\p{Lu})/u, 'Author: ');
    // Few moves can also be a title, such as "Dull", unless a saved game has begun.
    const isMoves: boolean = MOVES.test(words) && (isInSavedGame || words.length >= FEWEST_SURE_MOVES);
    isInSavedGame = isMoves || SAVED_GAME.test(words);
    if (isInSavedGame || NOISE.test(words)) continue;
    if (words !== '') paragraphs.at(-1)!.push(words);
    else if (line === '' && (paragraphs.length === 1 || paragraphs.at(-1)!.length > 0)) paragraphs.push([]);
  }
  return paragraphs;
}

/**
 * Splits a gap into what belongs to the board before it and to the one after it. A paragraph belongs to the board
 * that it touches. One that touches both or neither goes the way that the end of the file shows.
 */
function splitGap(gap: Gap, creditsFollow: boolean): [after: string[], before: string[]] {
  const index = gap.findLastIndex((paragraph) => paragraph.length > 0);
  const [touchesLast, touchesNext] = [index === 0, index === gap.length - 1];
  const hasKey = gap[index]?.some((line) => KEY.test(line));
  const isNext = touchesLast === touchesNext ? !(creditsFollow && (hasKey || touchesLast)) : touchesNext;
  return isNext ? [gap.slice(0, Math.max(0, index)).flat(), gap[index] ?? []] : [gap.flat(), []];
}

export function readCollection(text: string): Collection {
  // DOS ended a file with a control character.
  const lines = text
    .replaceAll('\x1a', '')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const bare = lines.map((line) => line.split(';', 1)[0].trimEnd());
  const boards: Board[] = [];
  const gaps: Gap[] = [];
  let [gapStart, cells] = [0, 0];
  for (let start = 0; start < lines.length; start++) {
    let last = start;
    while (last < lines.length && isRow(bare[last])) last++;
    const run = bare.slice(start, last);
    const end = run.length > 0 && isRuled(run.at(-1)!, run) ? last - 1 : last;
    if (end > start && isRuled(run[0], run)) start++;
    const rows = bare.slice(start, end);
    if (rows.length >= FEWEST_ROWS || rows.some((row) => row.includes('|') || row.includes('@'))) {
      boards.push(boardOf(rows, start + 1));
      cells += boards.at(-1)!.rows.join('').length;
      if (cells > MOST_CELLS || boards.length > MOST_PUZZLES) throw new UserError(TOO_LARGE, 1);
      gaps.push(gapOf(lines.slice(gapStart, start)));
      gapStart = end;
    }
    start = last;
  }
  const ending = gapOf(lines.slice(gapStart));
  const creditsFollow = ending[0].length > 0 || ending.flat().some((line) => KEY.test(line));
  const parts = [...gaps.slice(1).map((gap) => splitGap(gap, creditsFollow)), [ending.flat(), []]];

  // The heading's last paragraph is the first puzzle's if the second has one too, or if it is the only puzzle.
  const heading = (gaps[0] ?? []).filter((paragraph) => paragraph.length > 0);
  const first = boards.length === 1 || parts[0][1].length > 0 ? (heading.pop() ?? []) : [];
  const puzzles = boards.map((board, index) => {
    const [before, after] = [index === 0 ? first : parts[index - 1][1], parts[index][0]];
    return { ...board, ...creditOf([...before, ...after], Math.min(2, before.length || 1)) };
  });
  return { ...creditOf(heading.flat(), 1), puzzles };
}
