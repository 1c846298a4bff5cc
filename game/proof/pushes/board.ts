// A room of blocks and sockets, renumbered for the search, and the tests by which a push is known to be hopeless.
import { neighbour, NO_CELL, type Cell, type Grid } from '../../level/level.ts';
import { flood } from '../flood.ts';

/** Nothing in it changes but the blocks. It is won when each socket holds one. */
export interface Room {
  readonly grid: Grid;
  isWalkable(cell: Cell): boolean;
  takesBlock(cell: Cell): boolean;
  /** As many as there are blocks. */
  readonly sockets: readonly Cell[];
  readonly blocks: readonly Cell[];
  readonly hero: Cell;
}

/** The pushes to a socket that a block cannot reach. */
export const TOO_FAR = 1 << 20;

/** The cells that the hero could stand on are squares, numbered from 1. This one stands for all the others. */
export const WALL = 0;

export const opposite = (side: number): number => side ^ 1;

export class Board {
  /** The cell of each square. */
  readonly cells: readonly Cell[];
  /** At `square * 4 + side`, the square on that side. */
  readonly next: Int32Array;
  readonly isSocket: Uint8Array;
  /** At `square * sockets + socket`, the pushes that a lone block needs. */
  readonly distances: Int32Array;
  /** Whether a block there can still reach a socket. */
  readonly isLive: Uint8Array;
  /** Blocks and sockets that the hero can never come near are left out. */
  readonly blocks: readonly number[];
  readonly sockets: readonly number[];
  readonly hero: number;
  /** Whether each of those that were left out is a block on a socket. */
  readonly isSound: boolean;

  constructor(room: Room) {
    const { grid } = room;
    this.cells = [NO_CELL, ...flood(grid, room.hero, room.isWalkable)];
    const squares = new Map(this.cells.map((cell, square) => [cell, square]));
    const squaresOf = (cells: readonly Cell[]): number[] => cells.flatMap((cell) => squares.get(cell) ?? []);
    const outside = (cells: readonly Cell[]): string =>
      cells
        .filter((cell) => !squares.has(cell))
        .sort()
        .join();
    this.isSound = outside(room.blocks) === outside(room.sockets);
    [this.blocks, this.sockets, [this.hero]] = [room.blocks, room.sockets, [room.hero]].map(squaresOf);
    this.next = Int32Array.from({ length: this.cells.length * 4 }, (_, at) =>
      at < 4 ? WALL : (squares.get(neighbour(grid, this.cells[at >> 2], at & 3)) ?? WALL),
    );
    this.isSocket = new Uint8Array(this.cells.length);
    this.isLive = new Uint8Array(this.cells.length);
    this.distances = new Int32Array(this.cells.length * this.sockets.length).fill(TOO_FAR);
    this.sockets.forEach((socket, index) => this.pullFrom(socket, index, room));
  }

  /** Finds where a block could come from, by pulling it away from a socket. */
  private pullFrom(socket: number, index: number, room: Room): void {
    const { next, distances, sockets } = this;
    this.isSocket[socket] = 1;
    distances[socket * sockets.length + index] = 0;
    const queue = [socket];
    for (const square of queue) {
      this.isLive[square] = 1;
      for (let side = 0; side < 4; side++) {
        const from = next[square * 4 + side];
        const at = from * sockets.length + index;
        if (next[from * 4 + side] === WALL || distances[at] < TOO_FAR || !room.takesBlock(this.cells[from]))
          continue;
        distances[at] = distances[square * sockets.length + index] + 1;
        queue.push(from);
      }
    }
  }
}
