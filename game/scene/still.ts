import { createBitmap, type Bitmap } from '../art/bitmap.ts';
import { ART_CELL, FLOOR_DETAILS } from '../art/frames.ts';
import { noise } from '../art/noise.ts';
import { tileAt, type Area } from '../level/level.ts';
import { paintGround } from './ground.ts';
import { paintLight } from './light.ts';
import { frameAt, frameCount, isMasonry, isStill } from './looks.ts';
import { centred, paintPlacements } from './paint.ts';
import { forEachCell, type Placement, type Scene } from './scene.ts';

/** The share of bare floor cells that have a crack, a tuft or the like. */
const DETAILED = 0.06;

function floorDetails({ atlas, level, details }: Scene, area: Area): Placement[] {
  const placements: Placement[] = [];
  forEachCell(level, area, 0, (cell, x, y) => {
    const roll = noise(x, y) / DETAILED;
    if (roll >= 1 || tileAt(level, cell).sprite !== 'floor') return;
    placements.push(centred(atlas, `${details.theme}/detail/${Math.floor(roll * FLOOR_DETAILS)}`, x, y));
  });
  return placements;
}

function scenery(scene: Scene, area: Area): Placement[] {
  const { atlas, level } = scene;
  const placements: Placement[] = [];
  const hasPicture = level.registry.tiles.map(
    (tile) => isStill(tile) && !isMasonry(tile) && (tile.sprite !== 'floor' || tile.image),
  );
  forEachCell(level, area, 1, (cell, x, y) => {
    const frame = hasPicture[level.tiles[cell]] && frameAt(scene, cell);
    if (!frame || frameCount(scene, frame) > 1) return;
    const { role, solid } = tileAt(level, cell);
    if (role === 'prop' && solid) placements.push(centred(atlas, 'shadow/prop', x, y));
    placements.push(centred(atlas, frame, x, y));
  });
  return placements;
}

/** A bitmap of an area's size, in new memory or at the start of some that is given. */
export function canvasFor(area: Area, memory?: ArrayBuffer): Bitmap {
  const [width, height] = [area.width * ART_CELL, area.height * ART_CELL];
  if (!memory) return createBitmap(width, height);
  return { width, height, pixels: new Uint8ClampedArray(memory, 0, width * height * 4) };
}

/**
 * Paints all in a rectangle of cells that no run changes: floor, walls, shadows, light and props.
 * Pictures of neighbouring rectangles join without a seam.
 */
export function paintStill(scene: Scene, area: Area, picture = canvasFor(area)): Bitmap {
  paintGround(picture, scene, area);
  paintPlacements(picture, scene.atlas, floorDetails(scene, area), area);
  paintLight(picture, scene, area);
  paintPlacements(picture, scene.atlas, scenery(scene, area), area);
  return picture;
}
