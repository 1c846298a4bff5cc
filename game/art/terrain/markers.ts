// Frames round a cell that a picture points out. Each kind has its own sign as well as its own colour.
import type { Colour } from '../palette.ts';
import { draw, outline, recolour, stack, type Sprite, type SpriteSheet } from '../sprite.ts';

/** A marker is larger than its cell, so as to hide little of what it points out. */
const SIDE = 24;

const BAR = Array<string>(2).fill('R'.repeat(18));
const FRAME = [...BAR, ...Array<string>(14).fill(`RR${'.'.repeat(14)}RR`), ...BAR];
const TAG = Array<string>(7).fill('RRRRRRR');

function marker(colour: Colour, sign: string): Sprite {
  const tagged = outline(stack(SIDE, SIDE, [FRAME, 3, 3], [TAG, 1, 1]));
  return recolour(stack(SIDE, SIDE, [tagged, 0, 0], [draw(sign), 2, 2]), { R: colour });
}

export function markerSprites(): SpriteSheet {
  return {
    'marker/bad': marker('R', 'w...w .w.w. ..w.. .w.w. w...w'),
    'marker/related': marker('O', '..k.. ..k.. ..k.. ..... ..k..'),
    'marker/added': marker('G', '..k.. ..k.. kkkkk ..k.. ..k..'),
    'marker/removed': marker('i', '..... ..... kkkkk ..... .....'),
    'marker/changed': marker('y', '..... .k... k.k.k ...k. .....'),
  };
}
