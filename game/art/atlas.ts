import arts from '../mechanics/generated/art.ts';
import type { Bitmap } from './bitmap.ts';
import type { Atlas } from './frames.ts';
import { pack } from './pack.ts';
import { bitmapOf, type SpriteSheet } from './sprite.ts';
import { terrainBitmaps } from './terrain/index.ts';
import { markerSprites } from './terrain/markers.ts';
import { unitSprites } from './units/heroes.ts';

/** All the art that is drawn in palette letters. */
export function allSprites(): SpriteSheet {
  return Object.assign(markerSprites(), unitSprites(), ...Object.values(arts).map((art) => art()));
}

/** All the art in one picture. */
export function buildAtlas(): Atlas {
  const sprites = Object.entries(allSprites());
  return pack([
    ...sprites.map(([name, sprite]): [string, Bitmap] => [name, bitmapOf(sprite)]),
    ...Object.entries(terrainBitmaps()),
  ]);
}
