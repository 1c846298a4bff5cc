// An A* search from push to push, for rooms that hold nothing but blocks and sockets. It can leave out far more
// than the search over a level's states can, as it knows that every block must end on a socket.
import type { Situation } from '../../level/board.ts';
import { neighbour, type Level } from '../../level/level.ts';
import { PUSH } from '../../mechanics/blocks/deeds.ts';
import { Trail } from '../puzzle/trail.ts';
import { createMatching } from './matching.ts';
import { Position } from './position.ts';
import { Positions } from './positions.ts';
import { opposite, roomOf, TOO_FAR, type Room } from './room.ts';

/** Squares are kept in 16 bits, and the distance of each from each socket is too much to keep for a huge room. */
const MOST_SQUARES = 0xffff;
const MOST_BLOCKS = 128;

/** Puts a block's new square in its place in the order. */
function moveBlock(squares: Uint16Array, count: number, from: number, to: number): void {
  let at = squares.indexOf(from);
  for (; at > 0 && squares[at - 1] > to; at--) squares[at] = squares[at - 1];
  for (; at < count - 1 && squares[at + 1] < to; at++) squares[at] = squares[at + 1];
  squares[at] = to;
}

function trailOf(level: Level, start: Situation, { cells }: Room, pushes: readonly number[]): Trail {
  const trail = new Trail(level, start);
  for (const push of pushes) {
    const cell = cells[push >> 2];
    const from = neighbour(level, cell, opposite(push & 3));
    trail.walkToNearest((place) => place === from);
    trail.perform({ deed: PUSH, cell, from });
  }
  return trail;
}

/**
 * The way with the fewest pushes, or else the one that is found soonest. False if there is none, and null if the
 * work runs out. Each position takes about as much of that as it costs, which grows with the room and its blocks.
 */
export function searchPushes(
  level: Level,
  start: Situation,
  wants: 'fewest' | 'any',
  work: number,
): Trail | false | null {
  if (start.board.blocks.size > MOST_BLOCKS || level.tiles.length > MOST_SQUARES) return null;
  const room = roomOf(level, start);
  if (!room) return false;
  const { next, cells } = room;
  const count = room.blocks.length;
  const price = cells.length + count * count;
  const [position, matching, positions] = [
    new Position(room),
    createMatching(room),
    new Positions(count + 1),
  ];

  position.place(room.blocks);
  const squares = Uint16Array.of(...room.blocks, position.firstSquareNear(cells.indexOf(start.at)));
  const [made, needed, parents, lastPushes] = [[0], [matching.costOf(room.blocks)], [0], [0]];
  if (needed[0] >= TOO_FAR) return false;
  const rankOf = (at: number): number => needed[at] + (wants === 'fewest' ? made[at] : 0);
  /** By rank. Of equals the newest goes first, which is mostly the nearest to the end. */
  const queues: number[][] = [];
  let rank = rankOf(positions.numberOf(squares));
  queues[rank] = [0];

  const offer = (parent: number, push: number): void => {
    const at = positions.numberOf(squares);
    if (at === made.length) needed[at] = matching.costAfter(push >> 2, next[push]);
    else if (made[at] <= made[parent] + 1 || wants === 'any') return;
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
      const pushes: number[] = [];
      for (let step = at; step !== 0; step = parents[step]) pushes.push(lastPushes[step]);
      return trailOf(level, start, room, pushes.reverse());
    }
    if (work <= 0) return null;

    const before = positions.at(at);
    const blocks = before.subarray(0, count);
    position.place(blocks);
    matching.costOf(blocks);
    const pushes = position.pushes(blocks, before[count]);
    work -= price * (pushes.length + 2);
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
  return false;
}
