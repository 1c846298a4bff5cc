import type { Sharp as Pipeline } from 'sharp';
import { cssColour, paste, type Canvas, type Size } from '../../game/art/bitmap.ts';
import { ART_CELL, backgroundOf, cellOf } from '../../game/art/frames.ts';
import { bossIndexOf } from '../../game/mechanics/boss/rules.ts';
import type { Grid, Level } from '../../game/level/level.ts';
import { paintGlimpse } from '../../game/scene/glimpse.ts';
import { wholeMap, type Scene } from '../../game/scene/scene.ts';
import { contentHash } from '../files/cache.ts';
import type { Art } from './art.ts';
import { fitsOneBand, HALF_CELL, paintMap, rasterOf, type Notes } from './bands.ts';
import { inTurn } from './batch.ts';
import { LEGIBLE_CELL, paintLandmarks } from './landmarks.ts';
import { drawPng } from './png.ts';
import { halved, openBitmap, toPng, toRaster, type Raster } from './raster.ts';

/** No picture is wider or higher. */
export const MAX_PICTURE_SIDE = 8192;

/** Enlarging smoothly holds up to four times the picture in memory. */
const MOST_PIXELS_SMOOTHED = 2048 * 2048;

/** A larger cell is painted at the skin's own size, and enlarged. */
const FINEST_CELL = 256;

export interface PreviewOptions extends Omit<Notes, 'landmarks' | 'rough'> {
  /** Pixels to a cell; 16 if left out. */
  readonly tile?: number;
  /** Fits the map into a picture of exactly this size instead. */
  readonly thumbnail?: Size;
}

export function previewSize(
  { width, height }: Grid,
  { tile = ART_CELL, thumbnail }: PreviewOptions = {},
): Size {
  const cellSize = Math.min(tile, Math.floor(MAX_PICTURE_SIDE / Math.max(width, height)));
  return thumbnail ?? { width: width * cellSize, height: height * cellSize };
}

/** Equal for two previews only if their pictures are. */
export function previewKey(
  art: Art,
  level: Level,
  details: Scene['details'],
  options: PreviewOptions = {},
): string {
  const { thumbnail, wiring = false, route = true, marks = [] } = options;
  const { digits, tiles, width } = level;
  const size = previewSize(level, options);
  const rest = [
    width,
    details.theme,
    details.floorTile,
    details.wallTile,
    bossIndexOf(details),
    size.width,
    size.height,
    !thumbnail,
    wiring,
    wiring && route,
    marks,
  ];
  const digitBytes = new Uint8Array(digits.buffer, digits.byteOffset, digits.byteLength);
  return contentHash(art.hash, tiles, digitBytes, JSON.stringify(rest));
}

/** Our own art has nothing to gain from being painted finer than it is, but a skin may. */
function paintedCell({ atlas }: Scene, cellSize: number): number {
  const finest = atlas.skin ? Math.max(FINEST_CELL, atlas.skin.cell) : ART_CELL;
  return cellSize <= finest ? cellSize : (atlas.skin?.cell ?? ART_CELL);
}

async function enlarged(scene: Scene, cellSize: number, notes: Notes): Promise<Pipeline> {
  const map = await openBitmap(await rasterOf(scene, paintedCell(scene, cellSize), notes));
  return map.resize(scene.level.width * cellSize, scene.level.height * cellSize, { kernel: 'nearest' });
}

/** As `paintMap`, but enlarges what has nothing to gain from being painted so large. */
export async function putMap(target: Canvas, scene: Scene, notes: Notes): Promise<void> {
  const cellSize = target.width / scene.level.width;
  if (paintedCell(scene, cellSize) === cellSize) await paintMap(target, scene, notes);
  else paste(target, 0, 0, await toRaster(await enlarged(scene, cellSize, notes)));
}

async function atCellSize(scene: Scene, tile: number, notes: Notes): Promise<Buffer> {
  // sharp enlarges and encodes a few rows at a time, so the large picture is never held.
  if (paintedCell(scene, tile) !== tile) return toPng(await enlarged(scene, tile, notes));
  return drawPng(previewSize(scene.level, { tile }), (picture) => paintMap(picture, scene, notes));
}

/** A level's thumbnail and its card are mostly made from the same small picture. */
const plainSmallMaps = new WeakMap<Scene, { size: number; map: Promise<Raster> }>();

function smallMap(scene: Scene, cellSize: number, notes: Notes): Promise<Raster> {
  const size = fitsOneBand(scene.level) ? HALF_CELL : Math.min(HALF_CELL, Math.ceil(cellSize));
  const paint = (): Promise<Raster> => rasterOf(scene, size, { ...notes, landmarks: true });
  if (notes.wiring || notes.marks?.length) return paint();
  if ((plainSmallMaps.get(scene)?.size ?? 0) < size) plainSmallMaps.set(scene, { size, map: paint() });
  return plainSmallMaps.get(scene)!.map;
}

/** The map as large as fits, in the middle of a picture of this size. */
export async function fitted(scene: Scene, size: Size, notes: Notes = {}): Promise<Pipeline> {
  const { level } = scene;
  const cellSize = Math.min(size.width / level.width, size.height / level.height);
  const background = cssColour(backgroundOf(scene.atlas));
  const cell = Math.min(cellOf(scene.atlas), Math.max(ART_CELL, Math.ceil(cellSize)));
  const map = await (cellSize < LEGIBLE_CELL
    ? smallMap(scene, cellSize, notes)
    : rasterOf(scene, cell, notes));
  let picture = await openBitmap(map);
  // A map that all but fills the picture is left as it is: smoothing would cost more than the margin does.
  const spare = { x: size.width - map.width, y: size.height - map.height };
  if (Math.min(spare.x, spare.y) >= 0 && cellSize - map.width / level.width < 1) {
    const [left, top] = [spare.x >> 1, spare.y >> 1];
    return picture.extend({
      left,
      top,
      right: spare.x - left,
      bottom: spare.y - top,
      background,
    });
  }
  const fit = { ...size, fit: 'contain', background } as const;
  if (cellSize > cell) {
    if (size.width * size.height > MOST_PIXELS_SMOOTHED) return picture.resize({ ...fit, kernel: 'nearest' });
    // Enlarging by a whole number and smoothing back down keeps pixels crisp and even.
    const width = map.width * Math.ceil(cellSize / cell);
    picture = await openBitmap(await toRaster(picture.resize({ width, kernel: 'nearest' })));
  }
  return picture.resize({ ...fit, kernel: 'lanczos2' });
}

/** The same for a level that hides its map. */
export async function fittedGlimpse(scene: Scene, size: Size): Promise<Pipeline> {
  const background = cssColour(backgroundOf(scene.atlas));
  const picture = await openBitmap(paintGlimpse(scene));
  return picture.removeAlpha().resize({ ...size, fit: 'contain', background, kernel: 'nearest' });
}

/** A PNG of the level, with the same bytes on every run. */
export function renderPreview(scene: Scene, options: PreviewOptions = {}): Promise<Buffer> {
  const { level } = scene;
  const size = previewSize(level, options);
  const render = async (): Promise<Buffer> =>
    options.thumbnail
      ? toPng(await fitted(scene, size, options))
      : atCellSize(scene, size.width / level.width, options);
  return fitsOneBand(level, cellOf(scene.atlas)) ? render() : inTurn(render);
}

/** A page's picture is kept to this size, unless that would leave a cell less than our own art needs. */
const LONGEST_ON_A_PAGE = 4096;

/** The picture for a level's page. It leaves `fitted` a small copy, so that it need not paint the map again. */
export function renderPreviewBeforeFitting(scene: Scene, marks: Notes['marks']): Promise<Buffer> {
  const room = Math.floor(LONGEST_ON_A_PAGE / Math.max(scene.level.width, scene.level.height));
  const tile = Math.min(cellOf(scene.atlas), room);
  if (tile > ART_CELL) return renderPreview(scene, { marks, tile });
  const area = wholeMap(scene.level);
  // The largest maps would make a picture that a phone cannot hold. Landmarks do not show in their thumbnails.
  const size = Math.floor(LONGEST_ON_A_PAGE / Math.sqrt(area.width * area.height));
  if (size * area.width < previewSize(scene.level).width) {
    return inTurn(async () => {
      const map = rasterOf(scene, size, { marks });
      plainSmallMaps.set(scene, { size, map });
      return toPng(await openBitmap(await map));
    });
  }
  const isAtArtSize = previewSize(scene.level).width === area.width * ART_CELL;
  if (marks?.length || !isAtArtSize || !fitsOneBand(scene.level)) return renderPreview(scene, { marks });
  const keepSmallCopy = (picture: Canvas): void => {
    paintLandmarks(picture, scene, area);
    plainSmallMaps.set(scene, { size: HALF_CELL, map: Promise.resolve(halved(picture)) });
  };
  return drawPng(previewSize(scene.level), (picture) => paintMap(picture, scene, {}), keepSmallCopy);
}
