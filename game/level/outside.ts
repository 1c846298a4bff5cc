// Where a space is floor, the spaces round the outer wall are not. docs/own-tiles.md states the rule.
import { neighbour, NO_CELL, roleAt, type Cell, type Grid } from './level.ts';
import type { Role } from './tile.ts';

/** What an outer wall may be made of, or have standing beyond it. Space that touches anything else is played in. */
const OF_THE_WALL: readonly Role[] = ['wall', 'prop', 'exit'];

/** Gives each stretch of spaces that lies outside the registry's `outside` tile, and takes it from any other. */
export function markOutside(grid: Grid): void {
  const { tiles, registry } = grid;
  const { space, outside } = registry;
  if (!space || !outside) return;
  const isSpace = (cell: Cell): boolean => tiles[cell] === space.index || tiles[cell] === outside.index;
  const seen = new Uint8Array(tiles.length);
  for (let first = 0; first < tiles.length; first++) {
    if (seen[first] || !isSpace(first)) continue;
    seen[first] = 1;
    const stretch = [first];
    let [meetsEdge, isPlayed] = [false, false];
    for (const cell of stretch) {
      for (let side = 0; side < 4; side++) {
        const next = neighbour(grid, cell, side);
        if (next === NO_CELL) meetsEdge = true;
        else if (!isSpace(next)) isPlayed ||= !OF_THE_WALL.includes(roleAt(grid, next));
        else if (!seen[next]) {
          seen[next] = 1;
          stretch.push(next);
        }
      }
    }
    for (const cell of stretch) tiles[cell] = (meetsEdge && !isPlayed ? outside : space).index;
  }
}

export function isOutside({ tiles, registry }: Grid, cell: Cell): boolean {
  return tiles[cell] === registry.outside?.index;
}
