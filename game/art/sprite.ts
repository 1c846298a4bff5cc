import { PALETTE, type Colour } from './palette.ts';

/** Rows of palette letters, all of one length. */
export type Sprite = readonly string[];

/** Sprites by atlas name, such as `prop/torch/3`. */
export type SpriteSheet = Record<string, Sprite>;

export const CLEAR = '.';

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

export function blank(width: number, height: number): Sprite {
  return Array.from({ length: height }, () => CLEAR.repeat(width));
}

export function recolour(sprite: Sprite, swaps: Partial<Record<Colour, Colour | typeof CLEAR>>): Sprite {
  return sprite.map((row) => row.replace(/./g, (letter) => swaps[letter as Colour] ?? letter));
}

export function mirror(sprite: Sprite): Sprite {
  return sprite.map((row) => [...row].reverse().join(''));
}

/** Fills every clear pixel that touches the shape, up, down, left or right. */
export function outline(sprite: Sprite, colour: Colour = 'k'): Sprite {
  const filled = (x: number, y: number): boolean => (sprite[y]?.[x] ?? CLEAR) !== CLEAR;
  return sprite.map((row, y) =>
    row.replace(/\./g, (letter, x: number) =>
      filled(x - 1, y) || filled(x + 1, y) || filled(x, y - 1) || filled(x, y + 1) ? colour : letter,
    ),
  );
}
