// In a thumbnail of a large map, a key would be a speck. Like a town on a road map, it is drawn too large.
import { blend, type Canvas } from '../../game/art/bitmap.ts';
import { ART_CELL } from '../../game/art/frames.ts';
import { cellsWithRole, cellX, cellY, NO_CELL, type Area } from '../../game/level/level.ts';
import { bitmapAt, cutOf } from '../../game/scene/paint.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { rolesWith } from '../../game/level/registry.ts';
import { thingPlacements } from '../../game/scene/things.ts';
import { unitsAtRest } from '../../game/scene/units.ts';

/** Below this many pixels to a cell, landmarks are enlarged. */
export const LEGIBLE_CELL = 9;

const ZOOM = 2;

/** With more triggers than this, none is a landmark. */
const MOST_TRIGGERS = 24;

export function paintLandmarks(band: Canvas, scene: Scene, area: Area): void {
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
      const cut = cutOf(scene, frame);
      if (!cut) continue;
      const zoomed = (at: number, lane: number): number =>
        Math.round(at * ZOOM - (lane + 0.5) * ART_CELL * (ZOOM - 1));
      const left = zoomed(x + cut.place.x, own.x) - area.x * ART_CELL;
      const top = zoomed(y + cut.place.y, own.y) - area.y * ART_CELL;
      blend(band, left, top, bitmapAt(atlas, cut, ZOOM * ART_CELL));
    }
  }
}
