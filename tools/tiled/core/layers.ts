import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Area } from '../../../game/level/level.ts';
import { MAX_SIDE } from '../../../game/level/limits.ts';
import { quoted } from '../../../game/level/words.ts';
import type { TiledChunk, TiledLayer, TiledMap } from '../../../schema/generated/tiled-map.js';
import { isTemplateOfTile, TiledError, type Surroundings } from './documents.ts';

/** A few bytes can stand for a whole layer, so the total is limited too. */
const MAX_CELLS_IN_ALL_LAYERS = 16 * MAX_SIDE * MAX_SIDE;

/** The top four bits say how a tile is flipped or turned, which changes nothing in a level. */
const WITHOUT_FLIPS = 0x0fffffff;

const BYTES_PER_TILE = 4;

/** A rectangle of a tile layer. A map that is not infinite has one for each layer. */
interface Patch extends Area {
  readonly numbers: ArrayLike<number>;
}

const nameOf = (layer: TiledLayer): string => `The layer ${quoted(layer.name ?? '')}`;

function holdsTileObjects({ objects = [] }: TiledLayer, outside: Surroundings): boolean {
  const templates = new Set(objects.flatMap(({ template }) => template ?? []));
  return objects.some(({ gid }) => gid) || [...templates].some((path) => isTemplateOfTile(path, outside));
}

/** The tile layers that show, from the bottom up. */
function shownLayers(
  layers: readonly TiledLayer[],
  outside: Surroundings,
  note: (text: string) => void,
): TiledLayer[] {
  return layers.flatMap((layer) => {
    if (layer.visible === false) note(`${nameOf(layer)} is hidden, and was left out.`);
    else if (holdsTileObjects(layer, outside)) {
      throw new TiledError(
        `${nameOf(layer)} holds tiles as objects. Paint them on a tile layer, or hide it.`,
      );
    } else if (layer.type !== 'tilelayer' && layer.type !== 'group') {
      note(
        `${nameOf(layer)} is ${layer.type === 'objectgroup' ? 'an object' : 'not a tile'} layer, and was left out.`,
      );
    } else if (layer.offsetx || layer.offsety) {
      throw new TiledError(
        `${nameOf(layer)} is offset, so its tiles are not where they show. Set its offset to 0.`,
      );
    } else return layer.type === 'group' ? shownLayers(layer.layers ?? [], outside, note) : [layer];
    return [];
  });
}

function checkSize({ width, height }: Pick<Area, 'width' | 'height'>): void {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new TiledError(`It is ${width}×${height} cells, and a map may be at most ${MAX_SIDE}×${MAX_SIDE}.`);
  }
}

function decodedTiles(layer: TiledLayer, base64: string, count: number, outside: Surroundings): Uint32Array {
  const { compression } = layer;
  const decompress = compression ? outside.decompressors.get(compression) : (bytes: Uint8Array) => bytes;
  if (!decompress) {
    throw new TiledError(
      `${nameOf(layer)} is compressed with ${quoted(compression!)}, which cannot be read. Choose CSV or zlib.`,
    );
  }
  try {
    const bytes = decompress(fromBase64(base64.replace(/\s/g, '')), (count + 1) * BYTES_PER_TILE);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return new Uint32Array(Math.floor(bytes.length / BYTES_PER_TILE)).map((_, index) =>
      view.getUint32(index * BYTES_PER_TILE, true),
    );
  } catch {
    throw new TiledError(`${nameOf(layer)} holds damaged data, or more tiles than the map has cells.`);
  }
}

export function patchesOf(map: TiledMap, outside: Surroundings, note: (text: string) => void): Patch[] {
  if (!map.infinite) checkSize(map);
  let cells = 0;
  const read = (layer: TiledLayer, { x, y, width, height, data }: TiledChunk): Patch => {
    cells += width * height;
    if (cells > MAX_CELLS_IN_ALL_LAYERS) {
      throw new TiledError(`Its layers hold more than ${MAX_CELLS_IN_ALL_LAYERS} cells in all. Merge some.`);
    }
    const numbers = typeof data === 'string' ? decodedTiles(layer, data, width * height, outside) : data;
    if (numbers.length !== width * height)
      throw new TiledError(`${nameOf(layer)} holds ${numbers.length} tiles for ${width * height} cells.`);
    return { x, y, width, height, numbers };
  };
  return shownLayers(map.layers, outside, note).flatMap((layer) => {
    const whole = { x: 0, y: 0, width: map.width, height: map.height, data: layer.data ?? [] };
    return (map.infinite ? (layer.chunks ?? []) : [whole]).map((chunk) => read(layer, chunk));
  });
}

export function forEachTile(
  patches: readonly Patch[],
  visit: (x: number, y: number, gid: number) => void,
): void {
  for (const { x, y, width, numbers } of patches) {
    for (let index = 0; index < numbers.length; index++) {
      const gid = numbers[index] & WITHOUT_FLIPS;
      if (gid !== 0) visit(x + (index % width), y + Math.floor(index / width), gid);
    }
  }
}

/** An infinite map is as large as what is painted on it. */
export function areaOf(map: TiledMap, patches: readonly Patch[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTile(patches, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) throw new TiledError('It has no tiles on any visible tile layer.');
  if (!map.infinite) return { x: 0, y: 0, width: map.width, height: map.height };
  const area = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  checkSize(area);
  return area;
}
