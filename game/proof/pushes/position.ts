// One position of the blocks: where the hero can walk, and which pushes are worth trying.
// It floods by itself, as a `Flood` in its place makes the whole search a third slower or more.
import { opposite, WALL, type Room } from './room.ts';

const [FREE, BLOCK, SOLID] = [0, 1, 2];

/** What the test for frozen blocks finds. A block that can move gives 0. */
const [FROZEN_ON_SOCKETS, FROZEN_ASTRAY] = [1, 2];

export class Position {
  private readonly room: Room;
  private readonly contents: Uint8Array;
  /** Each flood leaves a new number on the squares that it reaches, so none has to be cleared. */
  private readonly marks: Int32Array;
  private readonly queue: Int32Array;
  private mark = 0;

  constructor(room: Room) {
    this.room = room;
    this.contents = new Uint8Array(room.cells.length);
    this.marks = new Int32Array(room.cells.length);
    this.queue = new Int32Array(room.cells.length);
  }

  place(blocks: Uint16Array): void {
    this.contents.fill(FREE);
    this.contents[WALL] = SOLID;
    for (let index = 0; index < blocks.length; index++) this.contents[blocks[index]] = BLOCK;
  }

  move(from: number, to: number): void {
    this.contents[from] = FREE;
    this.contents[to] = BLOCK;
  }

  /** Marks the free squares joined to one, leaves them in the queue, and counts them. */
  private fill(start: number): number {
    const { contents, marks, queue } = this;
    const { next } = this.room;
    const mark = ++this.mark;
    let size = 1;
    marks[(queue[0] = start)] = mark;
    for (let head = 0; head < size; head++) {
      for (let at = queue[head] * 4, end = at + 4; at < end; at++) {
        const square = next[at];
        if (contents[square] !== FREE || marks[square] === mark) continue;
        marks[square] = mark;
        queue[size++] = square;
      }
    }
    return size;
  }

  /** The same for all the squares that the hero can walk between. */
  firstSquareNear(hero: number): number {
    let first = hero;
    for (let index = this.fill(hero) - 1; index > 0; index--) first = Math.min(first, this.queue[index]);
    return first;
  }

  /** Whether the block on a square can never move again, and it or one that holds it is off the sockets. */
  isFrozenAstray(square: number): boolean {
    return this.frozenness(square) === FROZEN_ASTRAY;
  }

  private frozenness(square: number): number {
    // Its neighbours are asked as if it were a wall, since none of them can move first by way of it.
    this.contents[square] = SOLID;
    const across = this.holdOn(square, 0);
    const along = across && this.holdOn(square, 2);
    this.contents[square] = BLOCK;
    return along && Math.max(across, along, this.room.isSocket[square] ? FROZEN_ON_SOCKETS : FROZEN_ASTRAY);
  }

  /** What keeps a block from being pushed to a side and to the opposite one. */
  private holdOn(square: number, side: number): number {
    const { contents } = this;
    const { next, isLive } = this.room;
    const one = next[square * 4 + side];
    const other = next[square * 4 + opposite(side)];
    if (contents[one] === SOLID || contents[other] === SOLID || (!isLive[one] && !isLive[other]))
      return FROZEN_ON_SOCKETS;
    return (contents[one] && this.frozenness(one)) || (contents[other] && this.frozenness(other));
  }

  /**
   * Pushes as `square * 4 + side`. Where blocks fence off unfinished work and can only be pushed into it, one of
   * those pushes must come some time and loses nothing by coming first, so no other is tried.
   */
  pushes(blocks: Uint16Array, hero: number): number[] {
    const { contents, marks } = this;
    const { next, isLive } = this.room;
    this.fill(hero);
    const reached = this.mark;
    const all: number[] = [];
    for (let index = 0; index < blocks.length; index++) {
      for (let push = blocks[index] * 4, end = push + 4; push < end; push++) {
        const to = next[push];
        if (marks[next[opposite(push)]] === reached && contents[to] === FREE && isLive[to]) all.push(push);
      }
    }
    let fewest = all;
    for (let square = 1; square < marks.length && fewest.length > 1; square++) {
      if (contents[square] !== FREE || marks[square] >= reached) continue;
      const inward = this.pushesInto(square, reached, false) ?? this.pushesInto(square, reached, true);
      if (inward && inward.length < fewest.length) fewest = inward;
    }
    return fewest;
  }

  /** Nothing unless the pen round a square is such a place. A `whole` pen takes in all that touches it, out of reach. */
  private pushesInto(start: number, reached: number, whole: boolean): number[] | undefined {
    const { contents, marks, queue } = this;
    const { next, isLive, isSocket } = this.room;
    const pen = ++this.mark;
    let [size, isUnfinished] = [1, false];
    marks[(queue[0] = start)] = pen;
    for (let head = 0; head < size; head++) {
      const from = queue[head];
      isUnfinished ||= contents[from] !== isSocket[from];
      if (contents[from] === BLOCK && !whole) continue;
      for (let at = from * 4; at < from * 4 + 4; at++) {
        const square = next[at];
        if (square === WALL || marks[square] === pen || marks[square] === reached) continue;
        marks[square] = pen;
        queue[size++] = square;
      }
    }
    if (!isUnfinished) return undefined;

    const inward: number[] = [];
    for (let head = 0; head < size; head++) {
      if (contents[queue[head]] === FREE) continue;
      for (let push = queue[head] * 4, end = push + 4; push < end; push++) {
        const [behind, to] = [next[opposite(push)], next[push]];
        const cannotBeFirst = behind === WALL || marks[behind] === pen || !isLive[to];
        if (cannotBeFirst || (marks[to] === pen && contents[to] === BLOCK)) continue;
        if (marks[to] !== pen || marks[behind] !== reached) return undefined;
        inward.push(push);
      }
    }
    return inward;
  }
}
