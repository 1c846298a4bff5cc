import type { Area } from '../../../game/level/level.ts';
import { MAX_SIDE } from '../../../game/level/limits.ts';
import { quoted } from '../../../game/level/words.ts';
import type { TiledChunk, TiledLayer, TiledMap } from '../../../schema/generated/tiled-map.js';
import { tileNumbersOf } from './data.ts';
import { TiledError } from './error.ts';

/** A few bytes can stand for a whole layer, so the total is limited too. */
const MAX_CELLS_IN_ALL_LAYERS = 16 * MAX_SIDE * MAX_SIDE;

/** The top four bits say how a tile is flipped or turned, which changes nothing in a level. */
const WITHOUT_FLIPS = 0x0fffffff;

/** A rectangle of a tile layer. A map that is not infinite has one for each layer. */
export interface Patch extends Area {
  readonly numbers: ArrayLike<number>;
}

const nameOf = (layer: TiledLayer): string => `The layer ${quoted(layer.name ?? '')}`;

/** The tile layers that show, from the bottom up. */
function shownLayers(layers: readonly TiledLayer[], note: (text: string) => void): TiledLayer[] {
  return layers.flatMap((layer) => {
    if (layer.visible === false) note(`${nameOf(layer)} is hidden, and was left out.`);
    else if (layer.objects?.some(({ gid }) => gid)) {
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
    } else return layer.type === 'group' ? shownLayers(layer.layers ?? [], note) : [layer];
    return [];
  });
}

function checkSize({ width, height }: Pick<Area, 'width' | 'height'>): void {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new TiledError(`It is ${width}×${height} cells, and a map may be at most ${MAX_SIDE}×${MAX_SIDE}.`);
  }
}

export function patchesOf(map: TiledMap, note: (text: string) => void): Patch[] {
  if (!map.infinite) checkSize(map);
  let cells = 0;
  const read = (layer: TiledLayer, { x, y, width, height, data }: TiledChunk): Patch => {
    cells += width * height;
    if (cells > MAX_CELLS_IN_ALL_LAYERS) {
      throw new TiledError(`Its layers hold more than ${MAX_CELLS_IN_ALL_LAYERS} cells in all. Merge some.`);
    }
    try {
      return { x, y, width, height, numbers: tileNumbersOf(data, layer.compression ?? '', width * height) };
    } catch (error) {
      throw error instanceof TiledError ? new TiledError(`${nameOf(layer)} ${error.message}.`) : error;
    }
  };
  return shownLayers(map.layers, note).flatMap((layer) => {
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
