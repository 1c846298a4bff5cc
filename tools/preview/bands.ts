// A map is painted a band of rows at a time, so that one which is scaled down is never held at full size.
import type { Bitmap } from '../../game/art/bitmap.ts';
import { ART_CELL } from '../../game/art/frames.ts';
import { cellX, cellY, type Area, type Cell, type Grid } from '../../game/level/level.ts';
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
  readonly marks?: readonly Mark[];
  /** Draws the start, exit, key, boss and triggers larger than life. */
  readonly landmarks?: boolean;
}

export const HALF_CELL = ART_CELL / 2;

const CELLS_IN_A_BAND = 8192;

export function fitsOneBand({ width, height }: Grid): boolean {
  return width * height <= CELLS_IN_A_BAND;
}

function paintBand(band: Bitmap, scene: Scene, area: Area, { wiring, landmarks, marks = [] }: Notes): void {
  const { atlas, level } = scene;
  paintScene(scene, area, band);
  if (landmarks) paintLandmarks(band, scene, area);
  if (wiring) paintWiring(band, level, area.y);
  const markers = marks
    .filter(({ cell }) => cellY(level, cell) >= area.y - 1 && cellY(level, cell) <= area.y + area.height)
    .map(({ cell, kind }) => centred(atlas, `marker/${kind}`, cellX(level, cell), cellY(level, cell)));
  paintPlacements(band, atlas, markers, area);
}

/** Touching new memory for the first time takes longer than painting it. */
const spareMemory: ArrayBuffer[] = [];

/** Paints a band, and lends it out until `use` is done. */
export async function withBand<T>(
  scene: Scene,
  area: Area,
  notes: Notes,
  use: (band: Bitmap) => Promise<T>,
): Promise<T> {
  const memory = spareMemory.pop() ?? new ArrayBuffer(CELLS_IN_A_BAND * ART_CELL * ART_CELL * 4);
  const band = canvasFor(area, memory);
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

/** The whole map, at a whole number of pixels to a cell that is no more than the art's own. */
export async function paintMap(scene: Scene, cellSize: number, notes: Notes): Promise<Raster> {
  const { width, height } = scene.level;
  const rows = Math.floor(CELLS_IN_A_BAND / width);
  const bandFrom = (y: number): Promise<Raster> =>
    withBand(scene, { x: 0, y, width, height: Math.min(rows, height - y) }, notes, (band) =>
      shrink(band, cellSize),
    );
  if (fitsOneBand(scene.level)) return bandFrom(0);

  const bytesInRow = width * cellSize * cellSize * CHANNELS;
  const bytes = new Uint8Array(bytesInRow * height);
  for (let y = 0; y < height; y += rows) bytes.set((await bandFrom(y)).bytes, y * bytesInRow);
  return { width: width * cellSize, height: height * cellSize, bytes };
}
