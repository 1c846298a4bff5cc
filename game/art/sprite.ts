// How art is written and put together.
import { generate, type Bitmap } from './bitmap.ts';
import { PALETTE, type Colour } from './palette.ts';
import { INKS } from './terrain/inks.ts';

/** Rows of palette letters, all of one length. */
export type Sprite = readonly string[];

/** Sprites by atlas name, such as `prop/torch/3`. */
export type SpriteSheet = Record<string, Sprite>;

/** A part, and where its top left corner goes. */
export type Layer = readonly [part: Sprite, left: number, top: number];

const CLEAR = '.';

/** Reads a block of palette letters, one row a line. Indentation is ignored. */
export function draw(block: string): Sprite {
  const rows = block.trim().split(/\s+/);
  for (const row of rows) {
    const stray = [...row].find((letter) => letter !== CLEAR && !(letter in PALETTE));
    if (stray) throw new Error(`"${stray}" is not a palette letter, in the row ${row}`);
    if (row.length !== rows[0].length) throw new Error(`The row ${row} is not ${rows[0].length} wide`);
  }
  return rows;
}

export function recolour(sprite: Sprite, swaps: Partial<Record<Colour, Colour>>): Sprite {
  return sprite.map((row) => row.replace(/./g, (letter) => swaps[letter as Colour] ?? letter));
}

export function mirror(sprite: Sprite): Sprite {
  return sprite.map((row) => [...row].reverse().join(''));
}

/** With rows for columns. */
export function turned(sprite: Sprite): Sprite {
  return [...sprite[0]].map((_, x) => sprite.map((row) => row[x]).join(''));
}

/** Darkens every clear pixel that touches the shape, up, down, left or right. */
export function outline(sprite: Sprite): Sprite {
  const filled = (x: number, y: number): boolean => (sprite[y]?.[x] ?? CLEAR) !== CLEAR;
  return sprite.map((row, y) =>
    row.replace(/\./g, (letter, x: number) =>
      filled(x - 1, y) || filled(x + 1, y) || filled(x, y - 1) || filled(x, y + 1) ? 'k' : letter,
    ),
  );
}

/** Paints layers back to front on a clear canvas, clipped to it. */
export function stack(width: number, height: number, ...layers: Layer[]): Sprite {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(CLEAR));
  for (const [part, left, top] of layers) {
    part.forEach((letters, y) => {
      const row = rows[top + y];
      for (let x = 0; x < letters.length; x++)
        if (row?.[left + x] && letters[x] !== CLEAR) row[left + x] = letters[x];
    });
  }
  return rows.map((row) => row.join(''));
}

/** One cell, painted back to front. */
export function cell(...layers: Layer[]): Sprite {
  return stack(16, 16, ...layers);
}

/** A part centred across a cell, or across a canvas of another width. */
export function centred(part: Sprite, top: number, width = 16): Layer {
  return [part, Math.floor((width - part[0].length) / 2), top];
}

/** Draws a part and puts a dark line round it, which makes it a pixel larger on each side. */
export function ink(block: string): Sprite {
  const part = draw(block);
  return outline(stack(part[0].length + 2, part.length + 2, [part, 1, 1]));
}

/** Like `ink`, for a symmetric part of which only the left half is given. */
export function inkPaired(leftHalf: string): Sprite {
  return ink(leftHalf.replace(/\S+/g, (row) => row + mirror([row])[0]));
}

/** Each shape as `<name>/<ink>`, in every ink. `R` and `r` stand for the ink's two shades. */
export function inEachInk(shapes: SpriteSheet): SpriteSheet {
  const sheet: SpriteSheet = {};
  for (const [id, [R, r]] of Object.entries(INKS))
    for (const [name, shape] of Object.entries(shapes)) sheet[`${name}/${id}`] = recolour(shape, { R, r });
  return sheet;
}

export function bitmapOf(sprite: Sprite, alpha = 1): Bitmap {
  return generate(sprite[0].length, sprite.length, (x, y) => PALETTE[sprite[y][x] as Colour], alpha);
}
