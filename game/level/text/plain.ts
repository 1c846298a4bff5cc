// Reads a map that is plainly without a slip, in one pass. Most are, and this is many times quicker.
import { remembered } from '../collections.ts';
import type { Grid } from '../level.ts';
import { MAX_SIDE } from '../limits.ts';
import type { Registry, Tile } from '../registry.ts';
import type { Layout } from '../write.ts';
import { highestNumber } from './token.ts';

const [LF, CR, SPACE, ZERO, NINE] = [...'\n\r 09'].map((character) => character.charCodeAt(0));

const tables = new WeakMap<Registry, (Tile | undefined)[]>();

function tilesByCode(registry: Registry): (Tile | undefined)[] {
  const tileOf = (code: number): Tile | undefined =>
    code > SPACE ? registry.tiles.find(({ glyph }) => glyph === String.fromCharCode(code)) : undefined;
  return remembered(tables, registry, () => Array.from({ length: 127 }, (_, code) => tileOf(code)));
}

/** Whether two walls with a wide gap between them run down the whole map, as between two maps. */
function mayBeTwoMaps({ registry, tiles, width, height }: Grid, topRow: string): boolean {
  const isWallColumn = (x: number): boolean => {
    let y = 0;
    while (y < height && registry.tiles[tiles[y * width + x]].role === 'wall') y++;
    return y === height;
  };
  return (
    topRow.includes('   ') &&
    topRow
      .split(/(?<= )(?=\S)/)
      .some((cell, x) => cell.endsWith('   ') && x + 1 < width && isWallColumn(x) && isWallColumn(x + 1))
  );
}

/**
 * Undefined unless the text is a rectangle of known ASCII tiles in one layout, with wall at both ends of
 * each row and nothing else in the file. The full reader would find the same grid, and no slip.
 */
export function readPlain(source: string, registry: Registry): { grid: Grid; layout: Layout } | undefined {
  const topRow = /^[^\s>{][^\r\n]*/.exec(source)?.[0];
  if (!topRow || registry.literal) return undefined;
  const isSpaced = topRow.includes(' ');
  const width = isSpaced ? topRow.split(/ +/, MAX_SIDE + 1).length : topRow.length;
  if (width < 2 || width > MAX_SIDE) return undefined;
  const byCode = tilesByCode(registry);

  const text = source.endsWith('\n') ? source : `${source}\n`;
  let height = 0;
  for (let at = text.indexOf('\n'); at >= 0 && height <= MAX_SIDE; at = text.indexOf('\n', at + 1)) height++;
  if (height > MAX_SIDE) return undefined;
  const tiles = new Uint8Array(width * height);
  const digits = new Uint16Array(tiles.length);
  for (let at = 0, cell = 0; cell < tiles.length; at++) {
    const first = cell;
    let code = text.charCodeAt(at);
    for (; cell < first + width; cell++) {
      const tile = byCode[code];
      if (!tile) return undefined;
      tiles[cell] = tile.index;
      code = text.charCodeAt(++at);
      if (!isSpaced) continue;
      if (code > ZERO && code <= NINE) {
        let number = 0;
        for (; code >= ZERO && code <= NINE; code = text.charCodeAt(++at)) number = 10 * number + code - ZERO;
        if (number > highestNumber(tile)) return undefined;
        digits[cell] = number;
      }
      if (code > SPACE) return undefined;
      while (code === SPACE) code = text.charCodeAt(++at);
    }
    if (code === CR) code = text.charCodeAt(++at);
    const isFramed = tiles[first] === tiles[cell - 1] && digits[first] === digits[cell - 1];
    if (code !== LF || !isFramed || registry.tiles[tiles[first]].role !== 'wall') return undefined;
  }
  const grid = { registry, width, height, tiles, digits };
  return mayBeTwoMaps(grid, topRow) ? undefined : { grid, layout: isSpaced ? 'spaced' : 'dense' };
}
