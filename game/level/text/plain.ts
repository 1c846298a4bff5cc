// The quick way through a map with nothing wrong in its text, which is nearly every map.
import type { Grid } from '../level.ts';
import { MAX_SIDE } from '../limits.ts';
import { MAX_PAIR, type Registry, type Tile } from '../registry.ts';
import type { Line } from './lines.ts';

const [TAB, SPACE, ZERO, NINE] = [...'\t 09'].map((character) => character.charCodeAt(0));
const NOT_PLAIN = -1;

/** The highest number that may follow a glyph. */
export function highestDigits(tile: Tile): number {
  return tile.digits === 'pair' ? MAX_PAIR : tile.digits === 'variant' ? tile.variants : 0;
}

export function isTerrain({ role }: Tile): boolean {
  return role === 'wall' || role === 'floor';
}

const tables = new WeakMap<Registry, Int16Array>();

/** For each UTF-16 code, the index of its tile. */
function tileTable(registry: Registry): Int16Array {
  let table = tables.get(registry);
  if (table) return table;
  table = new Int16Array(0x10000).fill(NOT_PLAIN);
  for (const { glyph, index } of registry.tiles) if (glyph.length === 1) table[glyph.charCodeAt(0)] = index;
  tables.set(registry, table);
  return table;
}

function readDense(source: string, line: Line, table: Int16Array, { tiles }: Grid, cell: number): number {
  for (let at = line.offset, end = at + line.text.length; at < end; at++) {
    const tile = table[source.charCodeAt(at)];
    if (tile === NOT_PLAIN) return NOT_PLAIN;
    tiles[cell++] = tile;
  }
  return cell;
}

function readSpaced(source: string, line: Line, table: Int16Array, grid: Grid, cell: number): number {
  const { tiles, digits, registry } = grid;
  for (let at = line.offset, end = at + line.text.length; at < end; cell++) {
    const tile = table[source.charCodeAt(at++)];
    if (tile === NOT_PLAIN) return NOT_PLAIN;
    tiles[cell] = tile;
    let code = at < end ? source.charCodeAt(at) : SPACE;
    if (code > ZERO && code <= NINE) {
      let number = 0;
      for (; code >= ZERO && code <= NINE; code = ++at < end ? source.charCodeAt(at) : SPACE) {
        number = number * 10 + code - ZERO;
      }
      if (number > highestDigits(registry.tiles[tile])) return NOT_PLAIN;
      digits[cell] = number;
    }
    if (code !== SPACE && code !== TAB) return NOT_PLAIN;
    while (++at < end && ((code = source.charCodeAt(at)) === SPACE || code === TAB));
  }
  return cell;
}

export function isSpaced({ text }: Line): boolean {
  return text.includes(' ') || text.includes('\t');
}

/** An outer row that is mostly something else may be a title made of glyphs. */
function isMostlyTerrain({ tiles, width, registry }: Grid, y: number): boolean {
  let count = 0;
  for (let cell = y * width; cell < (y + 1) * width; cell++)
    if (isTerrain(registry.tiles[tiles[cell]])) count++;
  return count * 2 >= width;
}

/** The grid, if every line is a faultless row of one width. */
export function readPlain(source: string, lines: readonly Line[], registry: Registry): Grid | null {
  const height = lines.length;
  if (height === 0 || height > MAX_SIDE) return null;
  const width = lines[0].text.split(isSpaced(lines[0]) ? /[ \t]+/ : '', MAX_SIDE + 1).length;
  if (width > MAX_SIDE) return null;
  const table = tileTable(registry);
  const grid = {
    registry,
    width,
    height,
    tiles: new Uint8Array(width * height),
    digits: new Uint16Array(width * height),
  };
  for (let y = 0; y < height; y++) {
    const read = isSpaced(lines[y]) ? readSpaced : readDense;
    if (read(source, lines[y], table, grid, y * width) !== (y + 1) * width) return null;
  }
  return isMostlyTerrain(grid, 0) && isMostlyTerrain(grid, height - 1) ? grid : null;
}
