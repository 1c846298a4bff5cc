// The tile numbers of a map's layers.
import { gunzipSync, inflateSync } from 'node:zlib';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { ZSTDDecoder } from 'zstddec';
import type { Area } from '../../game/level/level.ts';
import { MAX_SIDE } from '../../game/level/limits.ts';
import { quoted } from '../../game/level/words.ts';
import type { TiledChunk, TiledLayer, TiledMap } from '../../schema/generated/tiled-map.js';
import { isTemplateOfTile, TiledError, type ReadLinked } from './documents.ts';

/** A few bytes can stand for a whole layer, so the total is limited too. */
const MAX_CELLS_IN_ALL_LAYERS = 16 * MAX_SIDE * MAX_SIDE;

/** The top four bits say how a tile is flipped or turned, which changes nothing in a level. */
const WITHOUT_FLIPS = 0x0fffffff;

const BYTES_PER_TILE = 4;

const zstd = new ZSTDDecoder();

/** Await it before a map's layers are read. It takes a while, and most exports read none. */
export const loadDecoder = (): Promise<void> => zstd.init();

function unzstd(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const whole = zstd.decode(bytes, maxBytes);
  if (whole.length === 0) throw new RangeError('The decoder gives nothing when it fails.');
  return whole;
}

/** By Tiled's name for the method. Each throws if the data is damaged, or grows past the limit. */
const DECOMPRESSORS = new Map<string, (bytes: Uint8Array, maxOutputLength: number) => Uint8Array>([
  ['zstd', unzstd],
  ['zlib', (bytes, maxOutputLength) => inflateSync(bytes, { maxOutputLength })],
  ['gzip', (bytes, maxOutputLength) => gunzipSync(bytes, { maxOutputLength })],
]);

/** A rectangle of a tile layer. A map that is not infinite has one for each layer. */
interface Patch extends Area {
  readonly numbers: ArrayLike<number>;
}

const about = (layer: TiledLayer, words: string): string => `The layer ${quoted(layer.name ?? '')} ${words}`;

function refuse(layer: TiledLayer, words: string): never {
  throw new TiledError(about(layer, words));
}

function holdsTileObjects({ objects = [] }: TiledLayer, readLinked: ReadLinked): boolean {
  const templates = new Set(objects.flatMap(({ template }) => template ?? []));
  return objects.some(({ gid }) => gid) || [...templates].some((path) => isTemplateOfTile(path, readLinked));
}

/** The tile layers that show, from the bottom up. */
function shownLayers(layers: readonly TiledLayer[], readLinked: ReadLinked, notes: string[]): TiledLayer[] {
  return layers.flatMap((layer) => {
    const leaveOut = (what: string): [] => {
      notes.push(about(layer, `is ${what}, and was left out.`));
      return [];
    };
    const { type, visible, offsetx, offsety } = layer;
    if (visible === false) return leaveOut('hidden');
    if (holdsTileObjects(layer, readLinked))
      refuse(layer, 'holds tiles as objects. Paint them on a tile layer, or hide it.');
    if (type === 'objectgroup') return leaveOut('an object layer');
    if (type !== 'tilelayer' && type !== 'group') return leaveOut('not a tile layer');
    if (offsetx || offsety)
      refuse(layer, 'is offset, so its tiles are not where they show. Set its offset to 0.');
    return type === 'group' ? shownLayers(layer.layers ?? [], readLinked, notes) : layer;
  });
}

function checkSize({ width, height }: Pick<Area, 'width' | 'height'>): void {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new TiledError(`It is ${width}×${height} cells, and a map may be at most ${MAX_SIDE}×${MAX_SIDE}.`);
  }
}

function decodedTiles(layer: TiledLayer, base64: string, count: number): Uint32Array {
  const { compression } = layer;
  const decompress = compression ? DECOMPRESSORS.get(compression) : (bytes: Uint8Array) => bytes;
  if (!decompress)
    refuse(layer, `is compressed with ${quoted(compression!)}, which cannot be read. Choose CSV or zlib.`);
  try {
    const bytes = decompress(fromBase64(base64.replace(/\s/g, '')), (count + 1) * BYTES_PER_TILE);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const numbers = new Uint32Array(Math.floor(bytes.length / BYTES_PER_TILE));
    return numbers.map((_, index) => view.getUint32(index * BYTES_PER_TILE, true));
  } catch {
    refuse(layer, 'holds damaged data, or more tiles than the map has cells.');
  }
}

export function patchesOf(map: TiledMap, readLinked: ReadLinked, notes: string[]): Patch[] {
  if (!map.infinite) checkSize(map);
  let cells = 0;
  const read = (layer: TiledLayer, { x, y, width, height, data }: TiledChunk): Patch => {
    cells += width * height;
    if (cells > MAX_CELLS_IN_ALL_LAYERS) {
      throw new TiledError(`Its layers hold more than ${MAX_CELLS_IN_ALL_LAYERS} cells in all. Merge some.`);
    }
    const numbers = typeof data === 'string' ? decodedTiles(layer, data, width * height) : data;
    if (numbers.length !== width * height)
      refuse(layer, `holds ${numbers.length} tiles for ${width * height} cells.`);
    return { x, y, width, height, numbers };
  };
  return shownLayers(map.layers, readLinked, notes).flatMap((layer) => {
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
