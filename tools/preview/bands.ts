// A map is painted a band of rows at a time, so that one which is scaled down is never held at full size.
import { blend, scaled, type Bitmap, type Size } from '../../game/art/bitmap.ts';
import { ART_CELL } from '../../game/art/frames.ts';
import { cellX, cellY, type Area, type Cell } from '../../game/level/level.ts';
import { centred, paintPlacements } from '../../game/scene/paint.ts';
import { paintScene } from '../../game/scene/picture.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { canvasFor } from '../../game/scene/still.ts';
import { paintLandmarks } from './landmarks.ts';
import { CHANNELS, halved, openBitmap, openRaster, toRaster, type Raster } from './raster.ts';
import { paintWiring } from './wiring.ts';

export interface Mark {
  readonly cell: Cell;
  readonly kind: 'bad' | 'related' | 'added' | 'removed' | 'changed';
}

/** What a picture shows besides the level. */
export interface Notes {
  /** Links from triggers to their gates, and the route. */
  readonly wiring?: boolean;
  /** False leaves the route out of the wiring. */
  readonly route?: boolean;
  readonly marks?: readonly Mark[];
  /** Draws the start, exit, key, boss and triggers larger than life. */
  readonly landmarks?: boolean;
  /** Paints small cells at their own size, which is many times quicker than painting them in full and shrinking that. */
  readonly rough?: boolean;
}

export const HALF_CELL = ART_CELL / 2;

const PIXELS_IN_A_BAND = 8192 * ART_CELL * ART_CELL;

export function fitsOneBand({ width, height }: Size, cell = ART_CELL): boolean {
  return width * height * cell * cell <= PIXELS_IN_A_BAND;
}

/** The wiring is drawn in art pixels, so over a finer band it is drawn apart and enlarged. */
function overlayWiring(band: Bitmap, { level }: Scene, area: Area, withRoute: boolean): void {
  if (band.width === area.width * ART_CELL) return paintWiring(band, level, area.y, withRoute);
  const overlay = canvasFor(area, ART_CELL);
  paintWiring(overlay, level, area.y, withRoute);
  blend(band, 0, 0, scaled(overlay, { ...overlay, x: 0, y: 0 }, band.width, band.height));
}

function paintBand(band: Bitmap, scene: Scene, area: Area, notes: Notes): void {
  const { wiring, route = true, landmarks, marks = [] } = notes;
  const { atlas, level } = scene;
  paintScene(scene, area, band);
  if (landmarks) paintLandmarks(band, scene, area);
  if (wiring) overlayWiring(band, scene, area, route);
  const markers = marks
    .filter(({ cell }) => cellY(level, cell) >= area.y - 1 && cellY(level, cell) <= area.y + area.height)
    .map(({ cell, kind }) => centred(atlas, `marker/${kind}`, cellX(level, cell), cellY(level, cell)));
  paintPlacements(band, scene, markers, area);
}

/** Touching new memory for the first time takes longer than painting it. */
const spareMemory: ArrayBuffer[] = [];

/** Paints a band, and lends it out until `use` is done. */
export async function withBand<T>(
  scene: Scene,
  area: Area,
  notes: Notes,
  use: (band: Bitmap) => Promise<T>,
  cell = ART_CELL,
): Promise<T> {
  const memory = spareMemory.pop() ?? new ArrayBuffer(PIXELS_IN_A_BAND * 4);
  const band = canvasFor(area, cell, fitsOneBand(area, cell) ? memory : undefined);
  paintBand(band, scene, area, notes);
  const result = await use(band);
  spareMemory.push(memory);
  return result;
}

async function shrink(band: Bitmap, cellSize: number): Promise<Raster> {
  const painted = cellSize > HALF_CELL ? ART_CELL : HALF_CELL;
  const raster = painted === ART_CELL ? await toRaster(await openBitmap(band)) : halved(band);
  if (cellSize === painted) return raster;
  const [width, height] = [band.width, band.height].map((side) => (side / ART_CELL) * cellSize);
  return toRaster((await openRaster(raster)).resize(width, height, { kernel: 'linear' }));
}

/** The whole map, at a whole number of pixels to a cell. */
export async function paintMap(scene: Scene, cellSize: number, notes: Notes): Promise<Raster> {
  const { width, height } = scene.level;
  const cell = notes.rough ? cellSize : Math.max(cellSize, ART_CELL);
  const rows = Math.max(1, Math.floor(PIXELS_IN_A_BAND / (width * Math.max(cell, ART_CELL) ** 2)));
  const bandFrom = (y: number): Promise<Raster> => {
    const area = { x: 0, y, width, height: Math.min(rows, height - y) };
    return withBand(
      scene,
      area,
      notes,
      async (band) => (cell === cellSize ? toRaster(await openBitmap(band)) : shrink(band, cellSize)),
      cell,
    );
  };
  if (rows >= height) return bandFrom(0);

  const bytesInRow = width * cellSize * cellSize * CHANNELS;
  const bytes = new Uint8Array(bytesInRow * height);
  for (let y = 0; y < height; y += rows) bytes.set((await bandFrom(y)).bytes, y * bytesInRow);
  return { width: width * cellSize, height: height * cellSize, bytes };
}
