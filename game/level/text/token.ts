// What one typed cell means, and what is wrong with it.
import { MAX_DIGITS } from '../limits.ts';
import { MAX_PAIR, type Registry, type Role, type Tile } from '../registry.ts';
import type { TextRule } from '../source.ts';
import { codePointName, quoted } from '../words.ts';
import { INVISIBLE } from './lines.ts';
import { highestDigits } from './plain.ts';

export interface TokenSlip {
  readonly rule: TextRule;
  /** Worded only when it is reported. */
  describe(): [message: string, help: string];
  /** The token in upper case, if that is all that it needs. */
  readonly raised?: string;
}

export interface Token {
  readonly tile: Tile;
  readonly digits: number;
  readonly slip?: TokenSlip;
}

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

function likelyTile(glyph: string, { byGlyph, tiles }: Registry): Tile | undefined {
  const [bare] = glyph.normalize('NFKD');
  const spellings = [
    bare,
    bare.toUpperCase(),
    bare.toLowerCase(),
    LOOK_LIKE[LOOK_ALIKES.indexOf(glyph.toUpperCase())],
  ];
  const role = HABITS.find(([, glyphs]) => glyphs.includes(glyph))?.[0];
  return (
    spellings.map((spelling) => byGlyph.get(spelling)).find(Boolean) ??
    tiles.find((tile) => tile.role === role)
  );
}

function describeUnknown(glyph: string, registry: Registry): [string, string] {
  if (glyph === '\ufffd')
    return [
      'This byte is not UTF-8, so it is not a tile.',
      'Type the cell again, and save the file as UTF-8.',
    ];
  const likely = likelyTile(glyph, registry);
  const code = glyph > '~' ? ` (${codePointName(glyph)})` : '';
  const guess = likely ? ` Did you mean ${quoted(likely.glyph)} (${likely.name})?` : '';
  const glyphs = registry.tiles.map((tile) => tile.glyph).join(' ');
  return [
    `${quoted(glyph)}${code} is not a tile, and is read as floor.${guess}`,
    `Use one of ${glyphs}, or add it to the project's own tiles ("tiles" in wayout.config.json).`,
  ];
}

function describeMalformed(token: string, registry: Registry): [string, string] {
  const message = `${quoted(token)} is not a cell: that is one glyph, and then digits at most.`;
  if (/^\d/.test(token)) return [message, 'A number goes straight after its glyph, with no space between.'];
  if (/[^\P{N}\d]/u.test(token)) return [message, 'Type the number with the plain digits 0 to 9.'];
  const cells = token.slice(0, 20).match(/\D\d*/gu)!;
  const allKnown = cells.every(([glyph]) => registry.byGlyph.has(glyph));
  return [
    message,
    allKnown
      ? `If these are several cells, write ${quoted(cells.join(' '))}.`
      : 'Remove what does not belong.',
  ];
}

function digitSlip(token: string, tile: Tile, digits: number): TokenSlip | undefined {
  if (digits >= 1 && digits <= highestDigits(tile)) return undefined;
  const bare = quoted(tile.glyph);
  if (tile.digits === 'pair') {
    const describe = (): [string, string] => [
      `${quoted(token)} has a pair number outside 1 to ${MAX_PAIR}.`,
      `Use a number in that range, or a bare ${bare}, which pairs by reading order.`,
    ];
    return { rule: 'bad-token', describe };
  }
  const describe = (): [string, string] =>
    tile.variants > 1
      ? [
          `The ${tile.name} has variants 1 to ${tile.variants}, so ${quoted(token)} is drawn as the first.`,
          'Choose a variant in that range.',
        ]
      : [
          `The ${tile.name} has no variants, so the digits of ${quoted(token)} mean nothing.`,
          `Write ${bare}.`,
        ];
  return { rule: 'variant-range', describe };
}

/** `mayRaise` is false where a lower-case letter could be another game's tile. */
export function readToken(typed: string, registry: Registry, mayRaise: boolean): Token {
  const token = typed.replace(INVISIBLE, '');
  const [, glyph, number, rest] = /^(.?)(\d*)(.*)$/su.exec(token)!;
  const upper =
    mayRaise && glyph.toUpperCase().toLowerCase() === glyph
      ? registry.byGlyph.get(glyph.toUpperCase())
      : undefined;
  const tile = registry.byGlyph.get(glyph) ?? upper;
  const digits = tile ? Math.min(Number(number), MAX_DIGITS) : 0;
  const read = (slip?: TokenSlip): Token => ({ tile: tile ?? registry.floor, digits, slip });

  if (!token) return read();
  if (rest || (mayRaise && /\d/.test(glyph)))
    return read({ rule: 'bad-token', describe: () => describeMalformed(token, registry) });
  if (!tile) return read({ rule: 'unknown-tile', describe: () => describeUnknown(glyph, registry) });
  const slip = number ? digitSlip(token, tile, digits) : undefined;
  if (tile.glyph === glyph || slip?.rule === 'bad-token') return read(slip);
  const describe = (): [string, string] => [
    `${quoted(glyph)} is not a tile. Did you mean ${quoted(tile.glyph)} (${tile.name})?`,
    'Write it in upper case, or the game takes it for floor.',
  ];
  return read({ rule: 'unknown-tile', describe, raised: tile.glyph + number });
}
