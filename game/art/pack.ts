import { createBitmap, paste, type Bitmap, type Rect } from './bitmap.ts';
import type { Atlas } from './frames.ts';

const NARROWEST = 512;

/** Clear pixels between frames, so that a GPU never samples a neighbour. */
const GAP = 1;

/** Fills shelves from the left, tallest pictures first. */
export function pack(pictures: [name: string, bitmap: Bitmap][]): Atlas {
  const area = pictures.reduce((sum, [, { width, height }]) => sum + width * height, 0);
  const width = Math.max(NARROWEST, Math.ceil(Math.sqrt(area)), ...pictures.map(([, { width }]) => width));
  const frames: Record<string, Rect> = {};
  let [x, y, bottom] = [0, 0, 0];
  for (const [name, bitmap] of pictures.sort(([, a], [, b]) => b.height - a.height)) {
    if (x + bitmap.width > width) [x, y] = [0, bottom + GAP];
    frames[name] = { x, y, width: bitmap.width, height: bitmap.height };
    x += bitmap.width + GAP;
    bottom = Math.max(bottom, y + bitmap.height);
  }

  const sheet = createBitmap(width, bottom);
  for (const [name, bitmap] of pictures) paste(sheet, frames[name].x, frames[name].y, bitmap);
  return { ...sheet, frames };
}
