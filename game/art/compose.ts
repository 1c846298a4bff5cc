// Builds sprites out of parts.
import { blank, CLEAR, draw, mirror, outline, type Sprite } from './sprite.ts';

/** A part, and where its top left corner goes. */
export type Layer = readonly [part: Sprite, left: number, top: number];

function withOutline(sprite: Sprite): Sprite {
  const margin = CLEAR.repeat(sprite[0].length);
  return outline([margin, ...sprite, margin].map((row) => CLEAR + row + CLEAR));
}

/** Draws a part and puts a dark line round it, which makes it a pixel larger on each side. */
export function ink(block: string): Sprite {
  return withOutline(draw(block));
}

/** Like `ink`, for a symmetric part of which only the left half is given. */
export function inkPaired(leftHalf: string): Sprite {
  const left = draw(leftHalf);
  const right = mirror(left);
  return withOutline(left.map((row, y) => row + right[y]));
}

const PAINTED_RUN = /[^.]+/g;

function paintRow(row: string, paint: string, left: number): string {
  let painted = row;
  for (let run = PAINTED_RUN.exec(paint); run; run = PAINTED_RUN.exec(paint)) {
    const start = left + run.index;
    const visible = run[0].slice(Math.max(0, -start), Math.max(0, row.length - start));
    const from = Math.max(0, start);
    painted = painted.slice(0, from) + visible + painted.slice(from + visible.length);
  }
  return painted;
}

/** Paints layers back to front on a clear canvas, clipped to it. */
export function stack(width: number, height: number, layers: readonly Layer[]): Sprite {
  const rows = [...blank(width, height)];
  for (const [part, left, top] of layers) {
    part.forEach((paint, row) => {
      const y = top + row;
      if (y >= 0 && y < height) rows[y] = paintRow(rows[y], paint, left);
    });
  }
  return rows;
}

/** A part centred across a canvas of the given width. */
export function centred(width: number, part: Sprite, top: number): Layer {
  return [part, Math.floor((width - part[0].length) / 2), top];
}
