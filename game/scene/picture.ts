import { createBitmap, crop, type Bitmap } from '../art/bitmap.ts';
import { ART_CELL, cellOf, type Atlas } from '../art/frames.ts';
import { createLevel, type Area } from '../level/level.ts';
import type { Registry, Tile } from '../level/registry.ts';
import { cutOf, frameOf, paintPlacements } from './paint.ts';
import type { Scene } from './scene.ts';
import { canvasFor, paintStill } from './still.ts';
import { thingPlacements } from './things.ts';
import { unitsAtRest } from './units.ts';

/** How many cells from its own a picture can reach into. */
const OVERHANG = 2;

/** A rectangle of cells as a run finds it, but with its spikes out. */
export function paintScene(scene: Scene, area: Area, picture = canvasFor(area, cellOf(scene.atlas))): Bitmap {
  paintStill(scene, area, picture);
  const margin = Math.max(OVERHANG, scene.atlas.skin?.overhang ?? 0);
  const near = {
    x: area.x - margin,
    y: area.y - margin,
    width: area.width + 2 * margin,
    height: area.height + 2 * margin,
  };
  const units = unitsAtRest(scene, near);
  for (const layer of [thingPlacements(scene, near), units.flatMap(({ shadow }) => shadow ?? []), units]) {
    paintPlacements(picture, scene, layer, area);
  }
  return picture;
}

/** A frame alone, on a clear ground, with its size in art pixels. */
export function paintFrame(atlas: Atlas, frame: string): { bitmap: Bitmap; width: number; height: number } {
  const cut = cutOf({ atlas }, frame);
  if (!cut) return { bitmap: createBitmap(1, 1), width: 1, height: 1 };
  return { bitmap: crop(atlas, cut.source), width: cut.place.width, height: cut.place.height };
}

/** One cell that shows a tile on the theme's floor. Of a unit too tall for that, it shows the head. */
export function paintTile(
  atlas: Atlas,
  registry: Registry,
  tile: Tile,
  digits: number,
  looks: Omit<Scene['details'], 'id'>,
): Bitmap {
  const grid = { registry, width: 3, height: 3, tiles: new Uint8Array(9), digits: new Uint16Array(9) };
  grid.tiles.fill(registry.floor.index);
  if (tile.role === 'wall') grid.tiles.fill(tile.index, 3, 6);
  grid.tiles[4] = tile.index;
  grid.digits[4] = digits;
  const scene = { atlas, level: createLevel(grid), details: { ...looks, id: '' } };
  const middle = { x: 1, y: 1, width: 1, height: 1 };
  const picture = paintStill(scene, middle);
  const units = unitsAtRest(scene, middle).map((unit) => {
    const excess = frameOf(atlas, unit.frame).height - ART_CELL;
    return { ...unit, y: ART_CELL - Math.round(excess / 4) };
  });
  paintPlacements(picture, scene, [...thingPlacements(scene, middle), ...units], middle);
  return picture;
}
