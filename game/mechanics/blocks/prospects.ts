// What can be told of a block from its cell alone, which spares the search most of its states.
import type { Board } from '../../level/board.ts';
import {
  cellsWithRole,
  neighbour,
  NO_CELL,
  oncePerLevel,
  sideOf,
  type Cell,
  type Level,
} from '../../level/level.ts';
import { bareSocketsOf } from '../../level/rules.ts';
import { SOLID, wiringOf } from '../../level/wiring.ts';
import { Flood } from '../../proof/flood.ts';
import { UNREACHED } from '../../proof/search.ts';

/** For each cell, the fewest pushes to one of the sockets if only walls were in the way, or `UNREACHED`. */
export function distancesTo(level: Level, sockets: Int32Array): Int32Array {
  const { locks } = wiringOf(level);
  const isRoom = (cell: Cell): boolean => cell !== NO_CELL && locks[cell] !== SOLID;
  const distances = new Int32Array(locks.length).fill(UNREACHED);
  const flood = new Flood(level);
  for (const socket of sockets) {
    flood.enter(socket);
    distances[socket] = 0;
  }
  flood.spread((cell, from) => {
    const canPush = isRoom(cell) && isRoom(neighbour(level, cell, sideOf(level, from, cell)));
    if (canPush) distances[cell] = distances[from] + 1;
    return canPush;
  });
  return distances;
}

const socketsOf = oncePerLevel((level) => cellsWithRole(level, 'socket'));

/** The empty sockets, but for those whose gates are open. */
export function socketsToFill(level: Level, { blocks, open }: Board): Int32Array {
  const { triggerAt } = wiringOf(level);
  return socketsOf(level).filter((cell) => !blocks.has(cell) && !open[triggerAt.get(cell)?.circuit ?? SOLID]);
}

const bareDistancesOf = oncePerLevel((level) => distancesTo(level, bareSocketsOf(level)));

/** Whether too few blocks can still get to a bare socket. */
export function isHopeless(level: Level, { blocks }: Board): boolean {
  let needed = bareSocketsOf(level).length;
  if (needed === 0) return false;
  const distances = bareDistancesOf(level);
  for (const cell of blocks.keys()) if (distances[cell] !== UNREACHED) needed--;
  return needed > 0;
}

/** The blocks that can never get from where they start to a bare socket. */
export function strandedBlocks(level: Level): Cell[] {
  return [...cellsWithRole(level, 'block')].filter((cell) => bareDistancesOf(level)[cell] === UNREACHED);
}
