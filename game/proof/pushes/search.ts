// An A* search from push to push, for rooms that hold nothing but blocks and sockets. It can leave out far more
// than the search over a level's states can, as it knows that every block must end on a socket.
import type { Cell } from '../../level/level.ts';
import { Board, TOO_FAR, type Room } from './board.ts';
import { Matching } from './matching.ts';
import { Position } from './position.ts';
import { Positions } from './positions.ts';

export interface Push {
  /** Where the block stood. */
  readonly cell: Cell;
  readonly side: number;
}

export interface Pushes {
  /** Null if the budget ran out. */
  readonly beatable: boolean | null;
  readonly pushes: readonly Push[];
}

/** How much the pushes made and those still needed count, in choosing the position to go on from. */
export interface Weights {
  readonly made: number;
  readonly needed: number;
}

/** The first solution found has the fewest pushes. */
export const FEWEST: Weights = { made: 1, needed: 1 };
export const SOONEST: Weights = { made: 0, needed: 1 };

/** Squares are kept in 16 bits, and the distance of each from each socket is too much to keep for a huge room. */
const MOST_SQUARES = 0xffff;
const MOST_BLOCKS = 128;

const UNKNOWN: Pushes = { beatable: null, pushes: [] };
const HOPELESS: Pushes = { beatable: false, pushes: [] };

/** Puts a block's new square in its place in the order. */
function moveBlock(squares: Uint16Array, count: number, from: number, to: number): void {
  let at = squares.indexOf(from);
  for (; at > 0 && squares[at - 1] > to; at--) squares[at] = squares[at - 1];
  for (; at < count - 1 && squares[at + 1] < to; at++) squares[at] = squares[at + 1];
  squares[at] = to;
}

/** Each position takes from the budget about as much as it costs, which grows with the room and its blocks. */
export function searchPushes(room: Room, weights: Weights, budget: { left: number }): Pushes {
  if (room.blocks.length > MOST_BLOCKS || room.grid.tiles.length > MOST_SQUARES) return UNKNOWN;
  const board = new Board(room);
  if (!board.isSound) return HOPELESS;
  const { next, cells } = board;
  const count = board.blocks.length;
  const price = cells.length + count * count;
  const [position, matching, positions] = [
    new Position(board),
    new Matching(board),
    new Positions(count + 1),
  ];

  const squares = Uint16Array.of(...board.blocks.toSorted((a, b) => a - b), 0);
  position.place(squares.subarray(0, count));
  squares[count] = position.firstSquareNear(board.hero);
  const [made, needed, parents, lastPushes] = [[0], [matching.costOf(squares.subarray(0, count))], [0], [0]];
  if (needed[0] >= TOO_FAR) return HOPELESS;
  const rankOf = (at: number): number => made[at] * weights.made + needed[at] * weights.needed;
  /** By rank. Of equals the newest goes first, which is mostly the nearest to the end. */
  const queues: number[][] = [];
  let rank = rankOf(positions.numberOf(squares));
  queues[rank] = [0];

  const offer = (parent: number, push: number): void => {
    const at = positions.numberOf(squares);
    if (at === made.length) needed[at] = matching.costAfter(push >> 2, next[push]);
    else if (made[at] <= made[parent] + 1 || weights !== FEWEST) return;
    made[at] = made[parent] + 1;
    parents[at] = parent;
    lastPushes[at] = push;
    if (needed[at] >= TOO_FAR) return;
    (queues[rankOf(at)] ??= []).push(at);
    rank = Math.min(rank, rankOf(at));
  };

  while (rank < queues.length) {
    const at = queues[rank]?.pop();
    if (at === undefined) rank++;
    if (at === undefined || rankOf(at) !== rank) continue;
    if (needed[at] === 0) {
      const pushes: Push[] = [];
      for (let step = at; step !== 0; step = parents[step])
        pushes.push({ cell: cells[lastPushes[step] >> 2], side: lastPushes[step] & 3 });
      return { beatable: true, pushes: pushes.reverse() };
    }
    if (budget.left <= 0) return UNKNOWN;

    const before = positions.at(at);
    const blocks = before.subarray(0, count);
    position.place(blocks);
    matching.costOf(blocks);
    const pushes = position.pushes(blocks, before[count]);
    budget.left -= price * (pushes.length + 2);
    for (const push of pushes) {
      const [from, to] = [push >> 2, next[push]];
      position.move(from, to);
      if (!position.isFrozenAstray(to)) {
        squares.set(before);
        moveBlock(squares, count, from, to);
        squares[count] = position.firstSquareNear(from);
        offer(at, push);
      }
      position.move(to, from);
    }
  }
  return HOPELESS;
}
