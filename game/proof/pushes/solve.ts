// Hands a level that is plain Sokoban to the search for pushes, and turns its pushes into a way.
import type { Situation } from '../../level/board.ts';
import { cellsWithRole, neighbour, NO_CELL, type Level } from '../../level/level.ts';
import { ROLES } from '../../level/registry.ts';
import { isSolid } from '../../level/rules.ts';
import { wiringOf } from '../../level/wiring.ts';
import { PUSH, takesBlock } from '../../mechanics/blocks/deeds.ts';
import { Trail } from '../puzzle/trail.ts';
import { opposite, type Room } from './board.ts';
import type { Push } from './search.ts';

/** Nothing unless there are as many blocks as bare sockets, and nothing else to do or to go through. */
export function roomOf(level: Level, { at, board }: Situation): Room | undefined {
  const wiring = wiringOf(level);
  const sockets = [...cellsWithRole(level, 'socket')];
  const hasMore = level.registry.tiles.some(({ role, index }) => {
    const { group, verb } = ROLES[role];
    const isActive = role !== 'block' && role !== 'socket' && (group === 'puzzle' || verb);
    return isActive && level.tiles.includes(index);
  });
  const isWired = wiring.triggers.length + wiring.panels.length > 0;
  if (hasMore || isWired || at === NO_CELL || sockets.length !== board.blocks.size) return undefined;
  const empty = { ...board, blocks: new Map() };
  return {
    grid: level,
    isWalkable: (cell) => !isSolid(wiring, board.open, cell),
    takesBlock: (cell) => takesBlock(level, empty, cell),
    sockets,
    blocks: [...board.blocks.keys()],
    hero: at,
  };
}

export function trailOf(level: Level, start: Situation, pushes: readonly Push[]): Trail {
  const trail = new Trail(level, start);
  for (const { cell, side } of pushes) {
    const from = neighbour(level, cell, opposite(side));
    trail.walkToNearest((place) => place === from);
    trail.perform({ deed: PUSH, cell, from });
  }
  return trail;
}
