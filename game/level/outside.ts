// Where a space is floor, the spaces round the outer wall are not. docs/own-tiles.md states the rule.
import { regionsOf } from '../proof/flood.ts';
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
  for (const stretch of regionsOf(grid, isSpace)) {
    let [meetsEdge, isPlayed] = [false, false];
    for (const cell of stretch) {
      for (let side = 0; side < 4; side++) {
        const next = neighbour(grid, cell, side);
        if (next === NO_CELL) meetsEdge = true;
        else isPlayed ||= !isSpace(next) && !OF_THE_WALL.includes(roleAt(grid, next));
      }
    }
    for (const cell of stretch) tiles[cell] = (meetsEdge && !isPlayed ? outside : space).index;
  }
}

export function isOutside({ tiles, registry }: Grid, cell: Cell): boolean {
  return tiles[cell] === registry.outside?.index;
}
