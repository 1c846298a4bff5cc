import { createBitmap, type Bitmap, type Canvas } from '../art/bitmap.ts';
import { cellOf, FLOOR_DETAILS, ownFrame } from '../art/frames.ts';
import { noise } from '../art/noise.ts';
import { cellX, cellY, tileAt, type Area } from '../level/level.ts';
import type { Tile } from '../level/tile.ts';
import { isOutside } from '../level/outside.ts';
import { hasOwnWalls, masonryOf, ownWallFrame, paintGround } from './ground.ts';
import { paintLight } from './light.ts';
import { frameAt, isAnimated, isMasonry, isStill } from './looks.ts';
import { centred, paintPlacements } from './paint.ts';
import { cellsIn, type Placement, type Scene } from './scene.ts';

/** The share of bare floor cells that have a crack, a tuft or the like. */
const DETAILED = 0.06;

function floorDetails({ atlas, level, details }: Scene, area: Area): Placement[] {
  const placements: Placement[] = [];
  const frames = Array.from({ length: FLOOR_DETAILS }, (_, beat) => `${details.theme}/detail/${beat}`);
  for (const cell of cellsIn(level, area, 0, ({ sprite }) => sprite === 'floor')) {
    const beat = Math.floor((noise(cellX(level, cell), cellY(level, cell)) / DETAILED) * FLOOR_DETAILS);
    if (beat < FLOOR_DETAILS)
      placements.push(centred(atlas, frames[beat], cellX(level, cell), cellY(level, cell), beat));
  }
  return placements;
}

/** Of several pictures for a wall, each cell picks one. */
function ownWall(scene: Scene, isWall: ReturnType<typeof masonryOf>, x: number, y: number): Placement {
  const neighbours = [isWall(x, y - 1), isWall(x + 1, y), isWall(x, y + 1), isWall(x - 1, y)];
  const sides = neighbours.reduce((bits, joins, side) => bits | (Number(joins) << side), 0);
  const plain = centred(scene.atlas, `${scene.details.theme}/wall`, x, y);
  return { ...plain, frame: ownWallFrame(scene, sides) ?? plain.frame, beat: Math.floor(noise(y, x) * 1024) };
}

function scenery(scene: Scene, area: Area): Placement[] {
  const { atlas, level } = scene;
  const ground = ownFrame(level.registry.floor.index, 1);
  const isWall = hasOwnWalls(scene) && masonryOf(scene);
  const hasPicture = (tile: Tile): unknown =>
    isMasonry(tile) ? isWall : isStill(tile) && !tile.on && (tile.sprite !== 'floor' || tile.image);
  return cellsIn(level, area, atlas.skin?.overhang ?? 1, hasPicture).flatMap((cell) => {
    if (isOutside(level, cell)) return [];
    const [x, y] = [cellX(level, cell), cellY(level, cell)];
    if (isWall && isWall(x, y)) return ownWall(scene, isWall, x, y);
    const frame = frameAt(scene, cell);
    if (!frame || frame === ground || isAnimated(scene, frame)) return [];
    const { role, solid } = tileAt(level, cell);
    return (role === 'prop' && solid ? ['shadow/prop', frame] : [frame]).map((name) =>
      centred(atlas, name, x, y),
    );
  });
}

/** A clear bitmap of an area, with so many pixels to a cell. */
export function bitmapFor({ width, height }: Area, cell: number): Bitmap {
  return createBitmap(width * cell, height * cell);
}

/**
 * Paints all in a rectangle of cells that no run changes: floor, walls, shadows, light and props.
 * Pictures of neighbouring rectangles join without a seam.
 */
export function paintStillOn(target: Canvas, scene: Scene, area: Area): void {
  paintGround(target, scene, area);
  paintPlacements(target, scene, floorDetails(scene, area), area);
  if (scene.atlas.skin?.light ?? true) paintLight(target, scene, area);
  paintPlacements(target, scene, scenery(scene, area), area);
}

export function paintStill(scene: Scene, area: Area): Bitmap {
  const picture = bitmapFor(area, cellOf(scene.atlas));
  paintStillOn(picture, scene, area);
  return picture;
}
