import { blend, scaled, type Bitmap, type Canvas, type Rect } from '../art/bitmap.ts';
import { ART_CELL, type Atlas } from '../art/frames.ts';
import { standingFrame, type Cut } from '../art/skin.ts';
import { remembered } from '../level/collections.ts';
import type { Area } from '../level/level.ts';
import type { Placement, Scene } from './scene.ts';

/** What decides the picture for a frame. */
export interface Looks {
  readonly atlas: Atlas;
  readonly details?: Pick<Scene['details'], 'theme'>;
}

export function frameOf(atlas: Atlas, name: string): Rect {
  const frame = atlas.frames[name];
  if (!frame) throw new Error(`The atlas has no frame "${name}".`);
  return frame;
}

/** Puts a frame in the middle of the cell at column `x` and row `y`. */
export function centred(atlas: Atlas, frame: string, x: number, y: number, beat?: number): Placement {
  const { width, height } = frameOf(atlas, frame);
  return {
    frame,
    x: x * ART_CELL + ((ART_CELL - width) >> 1),
    y: y * ART_CELL + ((ART_CELL - height) >> 1),
    alpha: 1,
    beat,
  };
}

/** The skin's pictures for a frame, if it has any. */
export function skinned({ atlas: { skin }, details }: Looks, frame: string): readonly Cut[] | undefined {
  return skin && ((details && skin.themes[details.theme]?.[frame]) ?? skin.cuts[frame]);
}

const plainCuts = new WeakMap<Rect, Cut>();

/** A frame as the atlas was built with it. */
export function plainCut(atlas: Atlas, name: string): Cut {
  return remembered(plainCuts, frameOf(atlas, name), (source) => ({
    source,
    place: { ...source, x: 0, y: 0 },
  }));
}

/** What to draw for a frame, if anything. `beat` is as in a placement. */
export function cutOf(looks: Looks, frame: string, beat?: number): Cut | undefined {
  if (!looks.atlas.skin) return plainCut(looks.atlas, frame);
  const cuts = (beat === undefined && skinned(looks, standingFrame(frame))) || skinned(looks, frame);
  return cuts ? cuts[(beat ?? 0) % cuts.length] : plainCut(looks.atlas, frame);
}

const bitmapsByCell = new WeakMap<Cut, Map<number, Bitmap>>();

/** A cut as it looks where a cell has this many pixels. */
export function bitmapAt(atlas: Atlas, cut: Cut, cell: number): Bitmap {
  const bitmaps = remembered(bitmapsByCell, cut, () => new Map());
  return remembered(bitmaps, cell, () => {
    const { x, y, width, height } = cut.place;
    const span = (start: number, length: number): number =>
      Math.max(1, toPixels(start + length, cell) - toPixels(start, cell));
    return scaled(atlas, cut.source, span(x, width), span(y, height));
  });
}

export function toPixels(artPixels: number, cell: number): number {
  return Math.round((artPixels * cell) / ART_CELL);
}

/** Paints onto the picture of an area, at however many pixels to a cell it has. */
export function paintPlacements(
  target: Canvas,
  looks: Looks,
  placements: readonly Placement[],
  area: Area,
): void {
  const cell = target.width / area.width;
  for (const { frame, x, y, alpha, beat } of placements) {
    const cut = cutOf(looks, frame, beat);
    if (!cut) continue;
    const left = toPixels(Math.round(x), cell) + toPixels(cut.place.x, cell) - area.x * cell;
    const top = toPixels(Math.round(y), cell) + toPixels(cut.place.y, cell) - area.y * cell;
    blend(target, left, top, bitmapAt(looks.atlas, cut, cell), alpha);
  }
}
