// What a turn's frame is drawn with. No two things share both colour and shape; docs/turn-based.md lists them.
import type { Rect } from '../art/bitmap.ts';
import type { Point } from '../sim/geometry.ts';
import { CELL } from '../sim/tuning.ts';
import { COLOUR, FRAME_SIDE, imageFromText, Sprite, type Frame, type Image } from '../turn/index.ts';

/** A cell of the dungeon is this many pixels of the frame each way. */
export const CELL_SIDE = 4;

/** `#` is the main colour and `o` the second. */
export function shape(text: string, main: number, second: number = COLOUR.black): Image {
  return imageFromText(text, { '#': main, o: second });
}

export const BLOCK = '#### #### #### ####';
export const RING = '#### #oo# #oo# ####';

/** The second colours that tell pairs apart. */
export const PAIR_COLOURS = [
  COLOUR.white,
  COLOUR.yellow,
  COLOUR.lightBlue,
  COLOUR.green,
  COLOUR.orange,
  COLOUR.pink,
  COLOUR.blue,
  COLOUR.red,
  COLOUR.lightGrey,
];

/** Puts an image on a place in the world. */
export function centredOn({ x, y }: Point, image: Image): Sprite {
  const pixel = (units: number, size: number): number => Math.round((units * CELL_SIDE) / CELL - size / 2);
  return new Sprite(image, { x: pixel(x, image.width), y: pixel(y, image.height) });
}

export function fill(frame: Frame, { x, y, width, height }: Rect, colour: number): void {
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) frame[row * FRAME_SIDE + column] = colour;
}

export function drawMeter(frame: Frame, box: Rect, share: number, colour: number): void {
  fill(frame, box, COLOUR.charcoal);
  fill(frame, { ...box, width: Math.ceil(share * box.width) }, colour);
}
