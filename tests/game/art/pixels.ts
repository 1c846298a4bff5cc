import { CLEAR, type Sprite } from '../../../game/art/sprite.ts';

export const painted = (sprite: Sprite) => sprite.join('').replaceAll(CLEAR, '').length;

export const silhouette = (sprite: Sprite) => sprite.map((row) => row.replace(/[^.]/g, 'k'));

export const sizeOf = (sprite: Sprite) => `${[...new Set(sprite.map((row) => row.length))]}x${sprite.length}`;

/** How many pixels differ between two sprites of one size. */
export function difference(first: Sprite, second: Sprite) {
  const other = second.join('');
  return [...first.join('')].filter((letter, index) => letter !== other[index]).length;
}

/** Where the colour changes from one pixel to the next, which a new hue alone leaves as it was. */
export const edges = (sprite: Sprite) =>
  sprite.map((row, y) =>
    [...row]
      .map((letter, x) => Number(letter === row[x - 1]) + 2 * Number(letter === sprite[y - 1]?.[x]))
      .join(''),
  );

export const pairs = <T>(items: readonly T[]) =>
  items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second] as const));
