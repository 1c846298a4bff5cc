import { neighbour, NO_CELL, type Cell, type Grid } from '../level/level.ts';

/** The cells joined to `from` up, down, left or right through cells that `passes` allows, nearest first. */
export function flood(grid: Grid, from: Cell, passes: (cell: Cell) => boolean): Int32Array {
  const seen = new Uint8Array(grid.tiles.length);
  const queue = new Int32Array(grid.tiles.length);
  let size = 0;
  queue[size++] = from;
  seen[from] = 1;
  for (let head = 0; head < size; head++) {
    for (let side = 0; side < 4; side++) {
      const next = neighbour(grid, queue[head], side);
      if (next === NO_CELL || seen[next]) continue;
      seen[next] = 1;
      if (passes(next)) queue[size++] = next;
    }
  }
  return queue.subarray(0, size);
}
