import { createBitmap, type Bitmap, type Canvas } from '../art/bitmap.ts';
import { cellOf, FLOOR_DETAILS, ownFrame } from '../art/frames.ts';
import { noise } from '../art/noise.ts';
import { tileAt, type Area } from '../level/level.ts';
import { isOutside } from '../level/outside.ts';
import { hasOwnWalls, masonryOf, ownWallFrame, paintGround } from './ground.ts';
import { paintLight } from './light.ts';
import { frameAt, isAnimated, isMasonry, isStill } from './looks.ts';
import { centred, paintPlacements } from './paint.ts';
import { forEachCell, type Placement, type Scene } from './scene.ts';

/** The share of bare floor cells that have a crack, a tuft or the like. */
const DETAILED = 0.06;

function floorDetails({ atlas, level, details }: Scene, area: Area): Placement[] {
  const placements: Placement[] = [];
  forEachCell(level, area, 0, (cell, x, y) => {
    const roll = noise(x, y) / DETAILED;
    if (roll >= 1 || tileAt(level, cell).sprite !== 'floor') return;
    const beat = Math.floor(roll * FLOOR_DETAILS);
    placements.push({ ...centred(atlas, `${details.theme}/detail/${beat}`, x, y), beat });
  });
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
  const placements: Placement[] = [];
  const hasPicture = level.registry.tiles.map(
    (tile) => isStill(tile) && !tile.on && !isMasonry(tile) && (tile.sprite !== 'floor' || tile.image),
  );
  const ground = ownFrame(level.registry.floor.index, 1);
  const isWall = hasOwnWalls(scene) && masonryOf(scene);
  forEachCell(level, area, atlas.skin?.overhang ?? 1, (cell, x, y) => {
    if (isOutside(level, cell)) return;
    if (isWall && isWall(x, y)) return void placements.push(ownWall(scene, isWall, x, y));
    const frame = hasPicture[level.tiles[cell]] && frameAt(scene, cell);
    if (!frame || frame === ground || isAnimated(scene, frame)) return;
    const { role, solid } = tileAt(level, cell);
    if (role === 'prop' && solid) placements.push(centred(atlas, 'shadow/prop', x, y));
    placements.push(centred(atlas, frame, x, y));
  });
  return placements;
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
