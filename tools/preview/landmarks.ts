// In a thumbnail of a large map, a key would be a speck. Like a town on a road map, it is drawn too large.
import { blend, createBitmap, wordsOf, type Bitmap } from '../../game/art/bitmap.ts';
import { ART_CELL, type Atlas, type Rect } from '../../game/art/frames.ts';
import { cellsWithRole, cellX, cellY, NO_CELL, type Area } from '../../game/level/level.ts';
import { frameOf } from '../../game/scene/paint.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { rolesWith } from '../../game/level/registry.ts';
import { thingPlacements } from '../../game/scene/things.ts';
import { unitsAtRest } from '../../game/scene/units.ts';

/** Below this many pixels to a cell, landmarks are enlarged. */
export const LEGIBLE_CELL = 9;

const ZOOM = 2;

/** With more triggers than this, none is a landmark. */
const MOST_TRIGGERS = 24;

function enlarged(atlas: Atlas, frame: Rect): Bitmap {
  const large = createBitmap(frame.width * ZOOM, frame.height * ZOOM);
  const [from, to] = [wordsOf(atlas), wordsOf(large)];
  for (let at = 0; at < to.length; at++) {
    const x = Math.floor((at % large.width) / ZOOM);
    const y = Math.floor(at / large.width / ZOOM);
    to[at] = from[(frame.y + y) * atlas.width + frame.x + x];
  }
  return large;
}

export function paintLandmarks(band: Bitmap, scene: Scene, area: Area): void {
  const { atlas, level } = scene;
  const triggers = cellsWithRole(level, ...rolesWith('firedFrom'));
  const cells = [
    level.boss,
    ...(triggers.length <= MOST_TRIGGERS ? triggers : []),
    level.start,
    level.key,
    level.exit,
  ];
  for (const cell of cells.filter((landmark) => landmark !== NO_CELL)) {
    const own = { x: cellX(level, cell), y: cellY(level, cell), width: 1, height: 1 };
    for (const { frame, x, y } of [...thingPlacements(scene, own), ...unitsAtRest(scene, own)]) {
      const picture = enlarged(atlas, frameOf(atlas, frame));
      const zoomed = (at: number, lane: number): number =>
        Math.round(at * ZOOM - (lane + 0.5) * ART_CELL * (ZOOM - 1));
      const [left, top] = [zoomed(x, own.x) - area.x * ART_CELL, zoomed(y, own.y) - area.y * ART_CELL];
      blend(band, left, top, picture, { x: 0, y: 0, width: picture.width, height: picture.height });
    }
  }
}
