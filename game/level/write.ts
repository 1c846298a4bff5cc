import { tileAt, type Cell, type Grid } from './level.ts';

export type Layout = 'dense' | 'spaced';

/** A cell as it is typed, such as `W` or `T3`. */
export function tokenAt(grid: Grid, cell: Cell): string {
  return tileAt(grid, cell).glyph + (grid.digits[cell] || '');
}

/**
 * The map as text, with LF after every row. One with digits is always spaced, in aligned columns,
 * unless its registry is `literal`.
 * `digitsAt` gives what follows a cell's glyph.
 */
export function writeLevel(
  grid: Grid,
  layout: Layout = 'spaced',
  digitsAt = (cell: Cell): string => String(grid.digits[cell] || ''),
): string {
  const { width, height, tiles } = grid;
  const digitWidths = new Array<number>(width).fill(0);
  for (let cell = 0; cell < tiles.length; cell++) {
    digitWidths[cell % width] = Math.max(digitWidths[cell % width], digitsAt(cell).length);
  }
  const { literal } = grid.registry;
  if (literal && digitWidths.some(Boolean)) throw new Error('A map with these tiles cannot hold numbers.');
  const gap = literal || (layout === 'dense' && !digitWidths.some(Boolean)) ? '' : ' ';
  let text = '';
  for (let y = 0; y < height; y++) {
    const tokens = digitWidths.map((count, x) => {
      const cell = y * width + x;
      return tileAt(grid, cell).glyph + digitsAt(cell).padEnd(count);
    });
    text += `${tokens.join(gap).trimEnd()}\n`;
  }
  return text;
}
