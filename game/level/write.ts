import { tileAt, type Cell, type Grid } from './level.ts';

export type Layout = 'dense' | 'spaced';

/** A cell as it is typed, such as `W` or `T3`. */
export function tokenAt(grid: Grid, cell: Cell): string {
  return tileAt(grid, cell).glyph + (grid.digits[cell] || '');
}

/** The map as text, with LF after every row. One with digits is always spaced, in aligned columns. */
export function writeLevel(grid: Grid, layout: Layout = 'spaced'): string {
  const { width, height, digits } = grid;
  const digitWidths = new Uint8Array(width);
  digits.forEach((number, cell) => {
    if (number) digitWidths[cell % width] = Math.max(digitWidths[cell % width], String(number).length);
  });
  const gap = layout === 'dense' && digitWidths.every((count) => count === 0) ? '' : ' ';
  let text = '';
  for (let y = 0; y < height; y++) {
    const tokens = Array.from(digitWidths, (count, x) => {
      const cell = y * width + x;
      return tileAt(grid, cell).glyph + String(digits[cell] || '').padEnd(count);
    });
    text += `${tokens.join(gap).trimEnd()}\n`;
  }
  return text;
}
