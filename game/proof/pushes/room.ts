// A level that is plain Sokoban, renumbered for the search.
import type { Situation } from '../../level/board.ts';
import { cellsWithRole, neighbour, NO_CELL, type Cell, type Level } from '../../level/level.ts';
import { ROLES } from '../../level/registry.ts';
import { wiringOf } from '../../level/wiring.ts';
import { cellBeyond, takesBlock } from '../../mechanics/blocks/deeds.ts';
import { Flood } from '../flood.ts';

/** The pushes to a socket that a block cannot reach. */
export const TOO_FAR = 1 << 20;

/** The cells that the hero could stand on are squares, numbered from 1. This one stands for all the others. */
export const WALL = 0;

export const opposite = (side: number): number => side ^ 1;

/** Nothing in it changes but the blocks. It is won when each socket holds one. */
export interface Room {
  /** The cell of each square. */
  readonly cells: readonly Cell[];
  /** At `square * 4 + side`, the square on that side. */
  readonly next: Int32Array;
  readonly isSocket: Uint8Array;
  /** At `square * sockets + socket`, the pushes that a lone block needs. */
  readonly distances: Int32Array;
  /** Whether a block there can still reach a socket. */
  readonly isLive: Uint8Array;
  /** Those that the hero can never come near are left out. */
  readonly blocks: Uint16Array;
}

/** Whether there are as many blocks as bare sockets, and nothing else to do or to go through. */
export function isSokoban(level: Level, { board }: Situation): boolean {
  const { triggers, panels } = wiringOf(level);
  const hasMore = level.registry.tiles.some(({ role, index }) => {
    const { group, verb } = ROLES[role];
    const isActive = role !== 'block' && role !== 'socket' && (group === 'puzzle' || verb);
    return isActive && level.tiles.includes(index);
  });
  const isWired = triggers.length + panels.length > 0;
  return !hasMore && !isWired && cellsWithRole(level, 'socket').length === board.blocks.size;
}

/** Nothing if a block or a socket is shut away without the other. */
export function roomOf(level: Level, { at, board }: Situation): Room | undefined {
  const flood = new Flood(level);
  const cells = [NO_CELL, ...flood.measure([at], { kinds: wiringOf(level).locks, open: board.open })];
  // A cell's square is its place in the flood's order. This is a copy, as the flood is used again below.
  const squares = flood.reached.slice();
  const squareOf = (cell: Cell): number => squares[cell] ?? WALL;
  const allSockets = cellsWithRole(level, 'socket');
  const sockets = allSockets.filter(squareOf);
  const blocks = Uint16Array.from([...board.blocks.keys()].filter(squareOf), squareOf).sort();
  if (blocks.length !== sockets.length) return undefined;
  if (allSockets.some((cell) => !squareOf(cell) && !board.blocks.has(cell))) return undefined;

  const next = Int32Array.from({ length: cells.length * 4 }, (_, way) =>
    way >> 2 === WALL ? WALL : squareOf(neighbour(level, cells[way >> 2], way & 3)),
  );
  const [isSocket, isLive] = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
  const distances = new Int32Array(cells.length * sockets.length).fill(TOO_FAR);
  const empty = { ...board, blocks: new Map() };
  const canPull = (cell: Cell, from: Cell): boolean =>
    takesBlock(level, empty, cell) && squareOf(cellBeyond(level, cell, from)) !== WALL;
  // Pulling a block away from a socket finds where it could come from.
  sockets.forEach((socket, index) => {
    isSocket[squareOf(socket)] = 1;
    for (const cell of flood.measure([socket], canPull)) {
      isLive[squareOf(cell)] = 1;
      distances[squareOf(cell) * sockets.length + index] = flood.movesTo(cell);
    }
  });
  return { cells, next, isSocket, distances, isLive, blocks };
}
