// What a line looks like, which tells rows from titles, comments and rulers.
import type { Registry } from '../registry.ts';
import { visibleText, type Line } from './lines.ts';
import { isTerrain } from './plain.ts';
import { separatorsOf } from './rows.ts';

export interface Alphabet {
  readonly registry: Registry;
  /** What the author draws walls with, which may not be in the registry. */
  readonly walls: ReadonlySet<string>;
  readonly terrain: ReadonlySet<string>;
  /** Whether the map is drawn with another game's glyphs. */
  readonly foreign: boolean;
}

/** Counts leave out white space, digits and a spreadsheet's punctuation. */
export interface Traits {
  readonly total: number;
  readonly known: number;
  readonly terrain: number;
  readonly walls: number;
  /** It starts and ends with a wall. */
  readonly framed: boolean;
  /** Its first few characters are nearly all wall and floor, whatever follows. */
  readonly opensLikeRow: boolean;
  /** It has a run of three or more different letters that does not look like cells. */
  readonly word: boolean;
  /** It has several parts, of which one is a word. */
  readonly prose: boolean;
  /** It starts like a comment or a code fence. */
  readonly marked: boolean;
  readonly ruler: boolean;
}

/** The start of a line says enough about it. */
const SAMPLE_LENGTH = 400;

const COMMENT_MARK = /^(?:```|~~~|\/\/|\/\*|<!--|<-|←|(?:#+|;+|-+|%)(?:\s|\p{L}{3}))/u;
const LETTERS_IN_ORDER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The character that frames more lines than the registry's walls do, such as a roguelike's `#`. */
function foreignWall(
  lines: readonly Line[],
  registry: Registry,
  walls: ReadonlySet<string>,
): string | undefined {
  const counts = new Map<string, number>();
  let framedByWalls = 0;
  for (const { text } of lines) {
    const [first] = text;
    if (walls.has(first)) framedByWalls++;
    else if (text.length > 2 && text.endsWith(first)) counts.set(first, (counts.get(first) ?? 0) + 1);
  }
  const punctuation = [...separatorsOf(registry), '"', "'", '`'];
  const [glyph, count = 0] =
    [...counts]
      .filter(([first]) => !registry.byGlyph.has(first) && !punctuation.includes(first))
      .sort((a, b) => b[1] - a[1])[0] ?? [];
  return count > Math.max(1, 2 * framedByWalls) ? glyph : undefined;
}

export function alphabetOf(lines: readonly Line[], registry: Registry): Alphabet {
  const inEitherCase = ({ glyph }: { glyph: string }): string[] =>
    registry.byGlyph.has(glyph.toLowerCase()) ? [glyph] : [glyph, glyph.toLowerCase()];
  const walls = new Set(registry.tiles.filter(({ role }) => role === 'wall').flatMap(inEitherCase));
  const foreign = foreignWall(lines, registry, walls);
  if (foreign) walls.add(foreign);
  const terrain = new Set([...walls, ...registry.tiles.filter(isTerrain).flatMap(inEitherCase)]);
  return { registry, walls, terrain, foreign: foreign !== undefined };
}

export function startsLikeComment(text: string, { registry, walls }: Alphabet): boolean {
  return COMMENT_MARK.test(text) && !registry.byGlyph.has(text[0]) && !walls.has(text[0]);
}

/** Whether a part of a line is letters, perhaps with punctuation around them, rather than cells. */
export function isWord(part: string, { terrain }: Alphabet): boolean {
  // The lookahead gives a run of apostrophes one way to match, which keeps the time linear.
  const letters = [...(/^[("'*_]*(\p{L}[\p{L}\p{M}'’-]+)(?!')[)"'*_.:!?]*$/u.exec(part)?.[1] ?? '')];
  return (
    new Set(letters).size > 1 && letters.filter((letter) => terrain.has(letter)).length * 2 < letters.length
  );
}

export function traitsOf(line: Line, alphabet: Alphabet): Traits {
  const { registry, walls, terrain } = alphabet;
  const { byGlyph } = registry;
  const whole = visibleText(line);
  const sample = whole.slice(0, SAMPLE_LENGTH);
  const counted = (text: string): string[] =>
    [...text].filter(
      (character) => terrain.has(character) || byGlyph.has(character) || !/[\s\d,;"']/.test(character),
    );
  const characters = counted(sample);
  const count = (among: { has(character: string): boolean }): number =>
    characters.filter((character) => among.has(character)).length;
  const parts = sample.split(/[\s,;]+/).filter(Boolean);
  const runs = (sample.match(/\p{L}{3,}/gu) ?? []).filter(
    (run) => new Set(run).size > 2 && isWord(run, alphabet),
  );
  return {
    total: characters.length,
    known: count(byGlyph),
    terrain: count(terrain),
    walls: count(walls),
    framed:
      characters.length > 1 && walls.has(characters[0]) && walls.has(counted(whole.slice(-40)).at(-1) ?? ''),
    opensLikeRow: characters.slice(0, 6).filter((character) => terrain.has(character)).length > 3,
    word: runs.length > 0,
    prose: parts.length > 1 && parts.some((part) => isWord(part, alphabet)),
    marked: startsLikeComment(sample, alphabet),
    ruler:
      (count(terrain) === 0 && /^[\d\s,;"|+-]+$/.test(sample) && /\d/.test(sample)) ||
      (characters.length > 3 &&
        characters
          .slice(0, LETTERS_IN_ORDER.length)
          .every((letter, index) => letter.toUpperCase() === LETTERS_IN_ORDER[index])),
  };
}

export function isMostlyTerrain({ terrain, total }: Traits): boolean {
  return total > 0 && terrain * 2 >= total;
}
