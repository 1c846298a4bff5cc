// What can be wrong with how one cell is typed: its glyph, or its digits.
import { tileAt } from '../../../game/level/level.ts';
import {
  MAX_PAIR,
  PUZZLE_REGISTRY,
  PUZZLE_TILES,
  type Registry,
  type Role,
  type Tile,
} from '../../../game/level/registry.ts';
import type { Slip } from '../../../game/level/source.ts';
import { codePointName, glyphsOf, quoted, shownGlyph } from '../../../game/level/words.ts';
import { REPLACEMENT_CHARACTER } from '../decode.ts';
import { andMore, slipCheck, type LevelRule, type Subject, type Wording } from '../level-rule.ts';

/** What other games, and slips of the finger, use for each role. */
const HABITS: [Role, string][] = [
  ['wall', '#|+=█▓■1VQ─│┌┐└┘═║'],
  ['floor', ",_-·•:;'`0~"],
  ['start', '@'],
  ['exit', '><×'],
  ['spikes', '^'],
  ['key', '$*'],
  ['lever', '/\\I!'],
];

/** Cyrillic and Greek letters, and the Latin ones that they pass for. */
const LOOK_ALIKES = 'АВЕКМНОРСТХУΑΒΕΖΗΚΜΝΟΡΤΥΧ';
const LOOK_LIKE = 'ABEKMHOPCTXYABEZHKMNOPTYX';

export function likelyTile(glyph: string, { byGlyph, tiles }: Registry): Tile | undefined {
  const [bare] = glyph.normalize('NFKD');
  const latin = LOOK_LIKE[LOOK_ALIKES.indexOf(glyph.toUpperCase())];
  const spellings = [bare, bare.toUpperCase(), bare.toLowerCase(), latin];
  const role = HABITS.find(([, glyphs]) => glyphs.includes(glyph))?.[0];
  return (
    spellings.map((spelling) => byGlyph.get(spelling)).find(Boolean) ??
    tiles.find((tile) => tile.role === role)
  );
}

function suggestion(tile?: Tile): string {
  return tile ? ` Did you mean ${quoted(tile.glyph)} (${tile.name})?` : '';
}

function unknownGlyph(slip: Slip, { level: { registry } }: Subject): Wording {
  const [glyph] = glyphsOf(slip.part.text);
  if (glyph === REPLACEMENT_CHARACTER)
    return {
      message: `This byte is not UTF-8, so it is not a tile.${andMore(slip)}`,
      help: 'Type the cell again, and save the file as UTF-8.',
    };
  if (registry.literal && /[\s\d]/.test(glyph) && glyph < '~')
    return {
      message: `${glyph === '\t' ? 'A tab' : quoted(glyph)} is not a tile, and is read as floor.${andMore(slip)}`,
      help: 'With these tiles each character is one cell, so a row has no tabs, no gaps between cells and no numbers after them.',
    };
  const code = glyph > '~' ? ` (${[...glyph].map(codePointName).join(' ')})` : '';
  const puzzleTile = registry.desktop && PUZZLE_REGISTRY.byGlyph.get(glyph);
  // Many puzzle glyphs are also other games' walls and exits, so both readings are given.
  const asPuzzle = puzzleTile ? ` With the puzzle tiles, which are off, it is a ${puzzleTile.name}.` : '';
  const optIn = puzzleTile
    ? `For the puzzle tiles, put "tiles": "${PUZZLE_TILES}" in wayout.config.json. `
    : '';
  const glyphs = [...registry.byGlyph.keys()].map(shownGlyph).join(' ');
  return {
    message: `${quoted(glyph)}${code} is not a tile, and is read as floor.${suggestion(likelyTile(glyph, registry))}${asPuzzle}${andMore(slip)}`,
    help: `${optIn}${optIn ? 'Otherwise use' : 'Use'} one of ${glyphs}, or add it to the project's own tiles ("tiles" in wayout.config.json).`,
  };
}

export const unknownTile: LevelRule = {
  name: 'unknown-tile',
  severity: 'error',
  summary: 'A character is not a tile.',
  explanation:
    'The desktop game silently reads an unknown character as floor, so a mistyped wall is a hole and a mistyped key is gone. The message suggests the tile that you probably meant.',
  fix: 'Writes a lower-case letter in upper case, spells "…" as three dots, and deletes invisible characters.',
  example: 'WWWWWWW\nWP.k.XW\nW.....W\nWWWWWWW',
  check: slipCheck({
    'unknown glyph': unknownGlyph,
    'lower case'(slip, { level }) {
      const tile = tileAt(level, slip.cells[0]);
      return {
        message: `${quoted(glyphsOf(slip.part.text)[0])} is not a tile.${suggestion(tile)}${andMore(slip)}`,
        help: 'Write it in upper case, or the game takes it for floor.',
        fix: `Write ${quoted(tile.glyph)}`,
      };
    },
    ellipsis: (slip) => ({
      message: `"…" is one character, which a word processor made of three dots.${andMore(slip)}`,
      help: 'Type "..." in a plain text editor.',
      fix: 'Write three dots',
    }),
    invisible: (slip) => ({
      message: `The invisible character ${codePointName(slip.part.text)} is not a tile.${andMore(slip)}`,
      help:
        slip.part.text === '\0'
          ? 'Save the file as UTF-8. It may be UTF-16 without a byte-order mark.'
          : 'Delete it, or type the row again.',
      fix: 'Delete the invisible characters',
    }),
  }),
};

function helpFor(token: string, { byGlyph }: Registry): string {
  if (/^\d/.test(token)) return 'A number goes straight after its glyph, with no space between.';
  if (/[^\P{N}\d]/u.test(token)) return 'Type the number with the plain digits 0 to 9.';
  const cells = token.slice(0, 20).match(/\D\d*/gu)!;
  return cells.every(([glyph]) => byGlyph.has(glyph))
    ? `If these are several cells, write ${quoted(cells.join(' '))}.`
    : 'Remove what does not belong.';
}

export const badToken: LevelRule = {
  name: 'bad-token',
  severity: 'error',
  summary: 'A cell of a spaced row is not a glyph with optional digits.',
  explanation: `Usually a space is missing, as in "WW". Digits must be plain ones, and a pair number runs from 1 to ${MAX_PAIR}.`,
  example: 'W W W W W\nW P . X W\nW . .. W\nW W W W W',
  check: slipCheck({
    'not a cell': (slip, { level }) => ({
      message: `${quoted(slip.part.text)} is not a cell: that is one glyph, and then digits at most.${andMore(slip)}`,
      help: helpFor(slip.part.text, level.registry),
    }),
    'no such pair': (slip, { level }) => ({
      message: `${quoted(slip.part.text)} has a pair number outside 1 to ${MAX_PAIR}.${andMore(slip)}`,
      help: `Use a number in that range, or a bare ${quoted(tileAt(level, slip.cells[0]).glyph)}, which pairs by reading order.`,
    }),
  }),
};

export const variantRange: LevelRule = {
  name: 'variant-range',
  severity: 'warning',
  summary: 'A tile has no such variant.',
  explanation: 'The digits are ignored, and the first variant is drawn.',
  example: 'W W W W   W\nW P . X   W\nW . . T99 W\nW W W W   W',
  check: slipCheck({
    'no such variant'(slip, { level }) {
      const { name, glyph, variants } = tileAt(level, slip.cells[0]);
      const typed = quoted(slip.part.text);
      const why =
        variants > 1
          ? `variants 1 to ${variants}, so ${typed} is drawn as the first`
          : `no variants, so the digits of ${typed} mean nothing`;
      return {
        message: `The ${name} has ${why}.${andMore(slip)}`,
        help: variants > 1 ? 'Choose a variant in that range.' : `Write ${quoted(glyph)}.`,
      };
    },
  }),
};
