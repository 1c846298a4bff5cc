// A map is painted a band of rows at a time, so that one which is scaled down is never held at full size.
import { blend, partOf, paste, scaled, type Canvas, type Size } from '../../game/art/bitmap.ts';
import { ART_CELL } from '../../game/art/frames.ts';
import { cellX, cellY, type Area, type Cell } from '../../game/level/level.ts';
import { centred, paintPlacements } from '../../game/scene/paint.ts';
import { paintSceneOn } from '../../game/scene/picture.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { bitmapFor } from '../../game/scene/still.ts';
import { paintLandmarks } from './landmarks.ts';
import { CHANNELS, createRaster, halved, openBitmap, toRaster, withMemory, type Raster } from './raster.ts';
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
function overlayWiring(band: Canvas, { level }: Scene, area: Area, withRoute: boolean): void {
  if (band.width === area.width * ART_CELL) return paintWiring(band, level, area.y, withRoute);
  const overlay = bitmapFor(area, ART_CELL);
  paintWiring(overlay, level, area.y, withRoute);
  blend(band, 0, 0, scaled(overlay, { ...overlay, x: 0, y: 0 }, band.width, band.height));
}

export function paintArea(band: Canvas, scene: Scene, area: Area, notes: Notes): void {
  const { wiring, route = true, landmarks, marks = [] } = notes;
  const { atlas, level } = scene;
  paintSceneOn(band, scene, area);
  if (landmarks) paintLandmarks(band, scene, area);
  if (wiring) overlayWiring(band, scene, area, route);
  const markers = marks
    .filter(({ cell }) => cellY(level, cell) >= area.y - 1 && cellY(level, cell) <= area.y + area.height)
    .map(({ cell, kind }) => centred(atlas, `marker/${kind}`, cellX(level, cell), cellY(level, cell)));
  paintPlacements(band, scene, markers, area);
}

async function shrunk(band: Raster, cellSize: number): Promise<Raster> {
  const source = cellSize > HALF_CELL ? band : halved(band);
  if (cellSize === HALF_CELL) return source;
  const [width, height] = [band.width, band.height].map((side) => (side / ART_CELL) * cellSize);
  return toRaster((await openBitmap(source)).resize(width, height, { kernel: 'linear' }));
}

/** Paints the whole map on a canvas without alpha, which has a whole number of pixels to a cell. */
export async function paintMap(target: Canvas, scene: Scene, notes: Notes): Promise<void> {
  const { width, height } = scene.level;
  const cellSize = target.width / width;
  const rows = Math.max(1, Math.floor(PIXELS_IN_A_BAND / (width * Math.max(cellSize, ART_CELL) ** 2)));
  for (let y = 0; y < height; y += rows) {
    const area = { x: 0, y, width, height: Math.min(rows, height - y) };
    const part = partOf(target, {
      x: 0,
      y: y * cellSize,
      width: target.width,
      height: area.height * cellSize,
    });
    if (notes.rough || cellSize >= ART_CELL) paintArea(part, scene, area, notes);
    else
      await withMemory(PIXELS_IN_A_BAND * CHANNELS, async (memory) => {
        const band = createRaster({ width: width * ART_CELL, height: area.height * ART_CELL }, memory);
        paintArea(band, scene, area, notes);
        paste(part, 0, 0, await shrunk(band, cellSize));
      });
  }
}

export async function rasterOf(scene: Scene, cellSize: number, notes: Notes): Promise<Raster> {
  const raster = createRaster({ width: scene.level.width * cellSize, height: scene.level.height * cellSize });
  await paintMap(raster, scene, notes);
  return raster;
}
