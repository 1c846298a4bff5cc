// What one typed cell means.
import { MAX_DIGITS } from '../limits.ts';
import { MAX_PAIR, type Registry, type Tile } from '../registry.ts';
import type { CellFault } from '../source.ts';
import { GLYPH, lazyPattern } from '../words.ts';

export interface Token {
  readonly typed: string;
  /** Floor, if the glyph is unknown. */
  readonly tile: Tile;
  readonly digits: number;
  /** Whether its glyph is in the registry, letter case and all. */
  readonly isTile: boolean;
  /** Whether it has the form of a cell: one glyph, and then digits at most. */
  readonly isCell: boolean;
  /** `#`, the wall of most other games, counts as wall here. */
  readonly terrain?: 'wall' | 'floor';
  readonly fault?: CellFault;
  /** How it is spelt once it is repaired. */
  readonly meant: string;
}

export type TokenReader = (typed: string) => Token;

const CELL = lazyPattern(`^(${GLYPH})(\\d*)$`, 'su');

/** Keyboards differ in whether they follow an emoji with U+FE0F, and in how they compose an accent. */
function plainForm(glyph: string): string {
  return glyph.replaceAll('\ufe0f', '').normalize();
}

export function highestNumber({ digits, variants }: Tile): number {
  return digits === 'pair' ? MAX_PAIR : digits === 'variant' ? variants : 0;
}

function numberFault(tile: Tile, number: number): CellFault | undefined {
  if (number >= 1 && number <= highestNumber(tile)) return undefined;
  return tile.digits === 'pair' ? 'no such pair' : 'no such variant';
}

function readToken(typed: string, registry: Registry): Token {
  const blank = { typed, meant: typed, tile: registry.floor, digits: 0, isTile: false, isCell: true };
  if (typed.trim() === '' && !registry.literal) return blank;
  const [, glyph, number] = CELL().exec(typed) ?? [];
  if (!glyph || (/^\d$/.test(glyph) && !registry.literal))
    return { ...blank, isCell: /^\d$/.test(typed), fault: 'not a cell' };

  const plain = plainForm(glyph);
  const exact = registry.byGlyph.get(glyph) ?? registry.tiles.find((tile) => plainForm(tile.glyph) === plain);
  const tile = exact ?? registry.tiles.find((tile) => tile.glyph.toLowerCase() === glyph);
  if (!tile) return { ...blank, fault: 'unknown glyph', terrain: glyph === '#' ? 'wall' : undefined };
  const fault = number ? numberFault(tile, Number(number)) : undefined;
  return {
    ...blank,
    tile,
    digits: Math.min(Number(number), MAX_DIGITS),
    isTile: tile === exact,
    terrain: tile.role === 'wall' || tile.role === 'floor' ? tile.role : undefined,
    fault: exact || fault === 'no such pair' ? fault : 'lower case',
    meant: tile.glyph + number,
  };
}

/** Reads each spelling once, so that cells which are typed alike share one token. */
export function tokenReader(registry: Registry): TokenReader {
  const tokens = new Map<string, Token>();
  return (typed) => tokens.get(typed) ?? tokens.set(typed, readToken(typed, registry)).get(typed)!;
}
