import arts from '../mechanics/generated/art.ts';
import { bitmapOf, createBitmap, type Bitmap } from './bitmap.ts';
import type { Atlas, Rect } from './frames.ts';
import type { SpriteSheet } from './sprite.ts';
import { terrainBitmaps } from './terrain/index.ts';
import { markerSprites } from './terrain/markers.ts';
import { unitSprites } from './units/index.ts';

const NARROWEST = 512;

/** Clear pixels between frames, so that a GPU never samples a neighbour. */
const GAP = 1;

/** Fills shelves from the left, tallest pictures first. */
function pack(pictures: [name: string, bitmap: Bitmap][]): Atlas {
  const area = pictures.reduce((sum, [, { width, height }]) => sum + width * height, 0);
  const width = Math.max(NARROWEST, Math.ceil(Math.sqrt(area)));
  const frames: Record<string, Rect> = {};
  let [x, y, bottom] = [0, 0, 0];
  for (const [name, bitmap] of pictures.sort(([, a], [, b]) => b.height - a.height)) {
    if (x + bitmap.width > width) [x, y] = [0, bottom + GAP];
    frames[name] = { x, y, width: bitmap.width, height: bitmap.height };
    x += bitmap.width + GAP;
    bottom = Math.max(bottom, y + bitmap.height);
  }

  const sheet = createBitmap(width, bottom);
  for (const [name, { pixels }] of pictures) {
    const frame = frames[name];
    const rowBytes = frame.width * 4;
    for (let row = 0; row < frame.height; row++) {
      const bytes = pixels.subarray(row * rowBytes, (row + 1) * rowBytes);
      sheet.pixels.set(bytes, ((frame.y + row) * width + frame.x) * 4);
    }
  }
  return { ...sheet, frames };
}

/** All the art that is drawn in palette letters. */
export function allSprites(): SpriteSheet {
  return Object.assign(markerSprites(), unitSprites(), ...Object.values(arts).map((art) => art()));
}

/** All the art in one picture, with a project's own pictures if it has any. */
export function buildAtlas(ownPictures: Record<string, Bitmap> = {}): Atlas {
  const sprites = Object.entries(allSprites());
  return pack([
    ...sprites.map(([name, sprite]): [string, Bitmap] => [name, bitmapOf(sprite)]),
    ...Object.entries({ ...terrainBitmaps(), ...ownPictures }),
  ]);
}
