import {
  blend,
  colourAt,
  createBitmap,
  crop,
  scaled,
  type Bitmap,
  type Canvas,
  type Rgb,
} from '../art/bitmap.ts';
import { ART_CELL, cellOf, type Atlas } from '../art/frames.ts';
import { createLevel, type Area } from '../level/level.ts';
import type { Registry, Tile } from '../level/registry.ts';
import { paintGround } from './ground.ts';
import { frameAt, isStill } from './looks.ts';
import { bitmapAt, cutOf, frameOf, paintPlacements, skinned } from './paint.ts';
import type { Scene } from './scene.ts';
import { bitmapFor, paintStill, paintStillOn } from './still.ts';
import { thingPlacements } from './things.ts';
import { unitsAtRest } from './units.ts';

/** How many cells from its own a picture can reach into. */
const OVERHANG = 2;

/** A rectangle of cells as a run finds it, but with its spikes out. */
export function paintSceneOn(target: Canvas, scene: Scene, area: Area): void {
  paintStillOn(target, scene, area);
  const margin = Math.max(OVERHANG, scene.atlas.skin?.overhang ?? 0);
  const near = {
    x: area.x - margin,
    y: area.y - margin,
    width: area.width + 2 * margin,
    height: area.height + 2 * margin,
  };
  const units = unitsAtRest(scene, near);
  for (const layer of [thingPlacements(scene, near), units.flatMap(({ shadow }) => shadow ?? []), units]) {
    paintPlacements(target, scene, layer, area);
  }
}

export function paintScene(scene: Scene, area: Area, cell = cellOf(scene.atlas)): Bitmap {
  const picture = bitmapFor(area, cell);
  paintSceneOn(picture, scene, area);
  return picture;
}

/** A frame alone, on a clear ground, with its size in art pixels. */
export function paintFrame(atlas: Atlas, frame: string): { bitmap: Bitmap; width: number; height: number } {
  const cut = cutOf({ atlas }, frame);
  if (!cut) return { bitmap: createBitmap(1, 1), width: 1, height: 1 };
  return { bitmap: crop(atlas, cut.source), width: cut.place.width, height: cut.place.height };
}

/** In art pixels. A prop or exit up to this size is known by the part of it that lies in its cell. */
const LARGEST_CROPPED = 1.25 * ART_CELL;

/** A skin's tree or archway, made small enough for one cell. */
function paintShrunk(scene: Scene, frame: string | undefined, area: Area): Bitmap | undefined {
  const cut = frame === undefined ? undefined : skinned(scene, frame)?.at(0);
  const side = cut ? Math.max(cut.place.width, cut.place.height) : 0;
  if (!cut || side <= LARGEST_CROPPED) return undefined;
  const picture = bitmapFor(area, cellOf(scene.atlas));
  const small = bitmapAt(scene.atlas, cut, Math.floor((picture.width * ART_CELL) / side));
  paintGround(picture, scene, area);
  blend(picture, (picture.width - small.width) >> 1, picture.height - small.height, small);
  return picture;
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
  const things = thingPlacements(scene, middle);
  const frame = isStill(tile) ? frameAt(scene, 4) : things.at(0)?.frame;
  const shrunk = ['prop', 'exit'].includes(tile.role) && paintShrunk(scene, frame, middle);
  if (shrunk) return shrunk;
  const picture = paintStill(scene, middle);
  const units = unitsAtRest(scene, middle).map((unit) => {
    const excess = frameOf(atlas, unit.frame).height - ART_CELL;
    return { ...unit, y: ART_CELL - Math.round(excess / 4) };
  });
  paintPlacements(picture, scene, [...things, ...units], middle);
  return picture;
}

/** The mean colours of the floor and the wall, for plans of a map. Undefined where no skin replaces the floor. */
export function ownGroundColours(scene: Scene): { floor: Rgb; wall: Rgb } | undefined {
  const { atlas, level, details } = scene;
  if (!skinned(scene, `${details.theme}/floor`)) return undefined;
  const [floor, wall] = [level.registry.floor, level.registry.wall].map((tile) => {
    const picture = paintTile(atlas, level.registry, tile, 0, details);
    return colourAt(scaled(picture, { ...picture, x: 0, y: 0 }, 1, 1), 0, 0);
  });
  return { floor, wall };
}
