import { tileAt } from '../../../game/level/level.ts';
import {
  PUZZLE_REGISTRY,
  PUZZLE_TILES,
  type Registry,
  type Role,
  type Tile,
} from '../../../game/level/registry.ts';
import type { Slip } from '../../../game/level/source.ts';
import { codePointName, glyphsOf, quoted, shownGlyph } from '../../../game/level/words.ts';
import { REPLACEMENT_CHARACTER } from '../decode.ts';
import type { LevelRule, Subject } from '../level-rule.ts';
import { andMore, slipCheck, type Wording } from '../slip-check.ts';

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

function didYouMean(tile?: Tile): string {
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
  const optIn = puzzleTile ? ` With "tiles": "${PUZZLE_TILES}" it is a ${puzzleTile.name}.` : '';
  const glyphs = [...registry.byGlyph.keys()].map(shownGlyph).join(' ');
  return {
    message: `${quoted(glyph)}${code} is not a tile, and is read as floor.${didYouMean(likelyTile(glyph, registry))}${andMore(slip)}`,
    help: `Use one of ${glyphs}, or add it to the project's own tiles ("tiles" in wayout.config.json).${optIn}`,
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
        message: `${quoted(glyphsOf(slip.part.text)[0])} is not a tile.${didYouMean(tile)}${andMore(slip)}`,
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
