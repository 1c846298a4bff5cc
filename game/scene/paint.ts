import { blend, type Bitmap } from '../art/bitmap.ts';
import { ART_CELL, type Atlas, type Rect } from '../art/frames.ts';
import type { Area } from '../level/level.ts';
import type { Placement } from './scene.ts';

export function frameOf(atlas: Atlas, name: string): Rect {
  const frame = atlas.frames[name];
  if (!frame) throw new Error(`The atlas has no frame "${name}".`);
  return frame;
}

/** Puts a frame in the middle of the cell at column `x` and row `y`. */
export function centred(atlas: Atlas, frame: string, x: number, y: number, alpha = 1): Placement {
  const { width, height } = frameOf(atlas, frame);
  return {
    frame,
    x: x * ART_CELL + ((ART_CELL - width) >> 1),
    y: y * ART_CELL + ((ART_CELL - height) >> 1),
    alpha,
  };
}

/** Paints onto the picture of an area. */
export function paintPlacements(
  target: Bitmap,
  atlas: Atlas,
  placements: readonly Placement[],
  area: Area,
): void {
  for (const { frame, x, y, alpha } of placements) {
    const left = Math.round(x) - area.x * ART_CELL;
    const top = Math.round(y) - area.y * ART_CELL;
    blend(target, left, top, atlas, frameOf(atlas, frame), alpha);
  }
}
