// Frames round a cell that a picture points out. Each kind has its own sign as well as its own colour.
import type { Colour } from '../palette.ts';
import { blank, draw, mirror, outline, overlay, recolour, type Sprite, type SpriteSheet } from '../sprite.ts';

const CORNER = draw(`
  ........
  .RRRRRRR
  .RRRRRRR
  .RR.....
  .RR.....
  .RR.....
  .RR.....
  .RR.....
`);

const TAG = draw('RRRRRRR RRRRRRR RRRRRRR RRRRRRR RRRRRRR RRRRRRR RRRRRRR');

function marker(colour: Colour, sign: string): Sprite {
  const half = CORNER.map((row, y) => row + mirror(CORNER)[y]);
  const frame = overlay(overlay(blank(16, 16), [...half, ...half.toReversed()]), TAG, 1, 1);
  return recolour(overlay(outline(frame), draw(sign), 2, 2), { R: colour });
}

export function markerSprites(): SpriteSheet {
  return {
    'marker/bad': marker('R', 'w...w .w.w. ..w.. .w.w. w...w'),
    'marker/added': marker('G', '..k.. ..k.. kkkkk ..k.. ..k..'),
    'marker/removed': marker('i', '..... ..... kkkkk ..... .....'),
    'marker/changed': marker('y', '..... .k... k.k.k ...k. .....'),
  };
}
