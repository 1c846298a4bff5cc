/**
 * One corridor that winds over the whole map, with a hall of cells at each end. Each lever lies in a cell that the
 * one before it opens, at the other end, so the route crosses the whole map once a lever.
 */
export function windingMap(side: number, levers: number) {
  const rows = Array.from({ length: side }, () => Array(side).fill('W'));
  const dig = (left: number, top: number, width: number, height: number, tile = '.') => {
    for (let y = top; y < top + height; y++) rows[y].fill(tile, left, left + width);
  };
  const lanes = Math.floor((side - 11) / 4);
  for (let lane = 0; lane < lanes; lane++) {
    dig(6 + lane * 4, 1, 3, side - 2);
    if (lane > 0) dig(5 + lane * 4, lane % 2 ? side - 4 : 1, 1, 3);
  }
  for (let index = 0; index <= levers; index++) {
    const [door, outwards] = index % 2 ? [5 + lanes * 4, 1] : [5, -1];
    const top = 1 + index * 3;
    dig(outwards > 0 ? door + 1 : door - 4, top, 4, 3);
    dig(door, top, 1, 3, index === 0 ? '.' : 'G');
    rows[top + 1][door + outwards * 4] = index === levers ? 'X' : 'L';
  }
  rows[2][7] = 'P';
  return `${rows.map((row) => row.join('')).join('\n')}\n`;
}
