/** An open map with glyphs at some places. The start is in the middle unless it is given. */
export function field(width: number, height: number, places: Record<string, number[][]> = {}) {
  const cells = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const [token, spots] of Object.entries({ P: [[width >> 1, height >> 1]], ...places })) {
    for (const [x, y] of spots) cells[y][x] = token;
  }
  return cells.map((row) => `${row.join(' ')}\n`).join('');
}
