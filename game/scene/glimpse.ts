import { colourAt, createBitmap, mix, setPixel, type Bitmap } from '../art/bitmap.ts';
import { backgroundOf, cellOf } from '../art/frames.ts';
import { cellX, cellY, NO_CELL } from '../level/level.ts';
import { paintScene } from './picture.ts';
import type { Scene } from './scene.ts';

/** In cells from the start: all is clear up to the first, and nothing shows past the second. */
const [CLEAR, REACH] = [2, 3.5];
const SIDE = 2 * REACH;

/** The fog thickens in steps, as pixel art is shaded. */
const STEPS = 4;

/** What stands for the map of a level that hides it: the cells round the start, fading into the background. */
export function paintGlimpse(scene: Scene): Bitmap {
  const { atlas, level } = scene;
  const cell = cellOf(atlas);
  const start = level.start === NO_CELL ? 0 : level.start;
  const [left, top] = [cellX(level, start), cellY(level, start)].map((lane) => lane - Math.floor(REACH));
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  const [right, bottom] = [Math.min(level.width, left + SIDE), Math.min(level.height, top + SIDE)];
  const picture = createBitmap(SIDE * cell, SIDE * cell);
  const near = paintScene(scene, { x, y, width: right - x, height: bottom - y });
  const ground = backgroundOf(atlas);
  for (let row = 0; row < picture.height; row++) {
    for (let column = 0; column < picture.width; column++) {
      const [across, down] = [column - (x - left) * cell, row - (y - top) * cell];
      const isOnMap = across >= 0 && down >= 0 && across < near.width && down < near.height;
      const distance = Math.hypot((column + 0.5) / cell - REACH, (row + 0.5) / cell - REACH);
      const fog = Math.floor((STEPS * Math.max(0, distance - CLEAR)) / (REACH - CLEAR)) / STEPS;
      setPixel(
        picture,
        column,
        row,
        isOnMap && fog < 1 ? mix(colourAt(near, across, down), ground, fog) : ground,
      );
    }
  }
  return picture;
}
