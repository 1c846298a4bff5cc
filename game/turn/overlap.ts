// What two sprites do where they overlap.
import { EMPTY, paintImage } from './image.ts';
import { BLOCKINGS, Sprite, type Interaction } from './sprite.ts';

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

function mergedInteraction(a: Interaction, b: Interaction): Interaction {
  return b === 'TANGIBLE' || a === 'REMOVED' ? b : a;
}

/** A new, untransformed sprite that spans both, with `a` on top and under its name. */
export function merge(a: Sprite, b: Sprite): Sprite {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.image.width, b.x + b.image.width) - x;
  const height = Math.max(a.y + a.image.height, b.y + b.image.height) - y;
  const pixels = paintImage(width, height, (column, row) => {
    const upper = a.colourAt(x + column, y + row);
    return upper === EMPTY ? b.colourAt(x + column, y + row) : upper;
  });
  return new Sprite(pixels, {
    name: a.name,
    x,
    y,
    layer: Math.max(a.layer, b.layer),
    blocking: BLOCKINGS[Math.max(BLOCKINGS.indexOf(a.blocking), BLOCKINGS.indexOf(b.blocking))],
    interaction: mergedInteraction(a.interaction, b.interaction),
    tags: [...new Set([...a.tags, ...b.tags])],
  });
}
