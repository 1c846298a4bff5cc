import { EMPTY } from './image.ts';
import type { Sprite } from './sprite.ts';

function isObstacle(sprite: Sprite): boolean {
  return sprite.isColliding && sprite.blocking !== 'NOT_BLOCKED';
}

/** With `ignoreModes`, sprites that are set not to collide are tested all the same. */
export function collides(a: Sprite, b: Sprite, ignoreModes = false): boolean {
  if (a === b || !(ignoreModes || (isObstacle(a) && isObstacle(b)))) return false;
  const left = Math.max(a.x, b.x);
  const top = Math.max(a.y, b.y);
  const right = Math.min(a.x + a.image.width, b.x + b.image.width);
  const bottom = Math.min(a.y + a.image.height, b.y + b.image.height);
  if (left >= right || top >= bottom) return false;
  if (a.blocking !== 'PIXEL_PERFECT' && b.blocking !== 'PIXEL_PERFECT') return true;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++)
      if (a.colourAt(x, y) !== EMPTY && b.colourAt(x, y) !== EMPTY) return true;
  }
  return false;
}
