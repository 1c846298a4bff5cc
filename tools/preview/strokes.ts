import { setPixel, type Canvas, type Rgb } from '../../game/art/bitmap.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Stroke {
  readonly from: Spot;
  readonly to: Spot;
  readonly colour: Rgb;
  readonly dashed?: boolean;
}

const DASH = 5;
const DASH_AND_GAP = 9;

/** Clipped to the target. */
export function fill(
  target: Canvas,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: Rgb,
): void {
  const end = Math.min(target.width, left + width);
  const endRow = Math.min(target.height, top + height);
  for (let y = Math.max(0, top); y < endRow; y++)
    for (let x = Math.max(0, left); x < end; x++) setPixel(target, x, y, colour);
}

/** Draws with a square pen, on a target whose first row is row `top` of the whole picture. */
export function trace(
  target: Canvas,
  top: number,
  stroke: Stroke,
  pen: number,
  colour = stroke.colour,
): void {
  const { from, to, dashed } = stroke;
  if (Math.max(from.y, to.y) + pen < top || Math.min(from.y, to.y) - pen > top + target.height) return;
  if (!dashed && (from.x === to.x || from.y === to.y)) {
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)].map((at) => Math.round(at - pen / 2));
    return fill(target, x, y - top, Math.abs(to.x - from.x) + pen, Math.abs(to.y - from.y) + pen, colour);
  }
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  for (let step = 0; step <= steps; step++) {
    if (dashed && step % DASH_AND_GAP >= DASH) continue;
    const x = Math.round(from.x + ((to.x - from.x) * step) / steps - pen / 2);
    const y = Math.round(from.y + ((to.y - from.y) * step) / steps - pen / 2);
    fill(target, x, y - top, pen, pen, colour);
  }
}
