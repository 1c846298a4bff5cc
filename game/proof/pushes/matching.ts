// The fewest pushes if no block were in another's way: the cheapest pairing of blocks with sockets, by the
// Hungarian method. Blocks and sockets count from 1 here, and socket 0 holds the block that is being paired.
import { TOO_FAR, type Board } from './board.ts';

export class Matching {
  private readonly distances: Int32Array;
  private readonly count: number;
  /** Four rows, kept in one array so that they can be saved at once. */
  private readonly state: Int32Array;
  private readonly saved: Int32Array;
  private readonly squareOf: Int32Array;
  private readonly blockOn: Int32Array;
  private readonly blockShare: Int32Array;
  private readonly socketShare: Int32Array;
  private readonly slack: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly isUsed: Uint8Array;

  constructor({ distances, sockets }: Board) {
    const size = sockets.length + 1;
    this.distances = distances;
    this.count = sockets.length;
    this.state = new Int32Array(4 * size);
    this.saved = new Int32Array(4 * size);
    [this.squareOf, this.blockOn, this.blockShare, this.socketShare] = [0, 1, 2, 3].map((row) =>
      this.state.subarray(row * size, (row + 1) * size),
    );
    this.slack = new Int32Array(size);
    this.cameFrom = new Int32Array(size);
    this.isUsed = new Uint8Array(size);
  }

  /** Pairs all the blocks afresh. The cost is `TOO_FAR` or more if they cannot all reach a socket. */
  costOf(blocks: Uint16Array): number {
    this.state.fill(0);
    this.squareOf.set(blocks, 1);
    for (let block = 1; block <= this.count; block++) if (!this.pair(block)) return TOO_FAR;
    this.saved.set(this.state);
    return this.cost();
  }

  /** The same once one of the blocks last given to `costOf` has moved, which needs only that one paired again. */
  costAfter(from: number, to: number): number {
    this.state.set(this.saved);
    const block = this.squareOf.indexOf(from, 1);
    this.squareOf[block] = to;
    this.blockOn[this.blockOn.indexOf(block, 1)] = 0;
    return this.pair(block) ? this.cost() : TOO_FAR;
  }

  private cost(): number {
    const { distances, count, squareOf, blockOn } = this;
    let sum = 0;
    for (let socket = 1; socket <= count; socket++)
      sum += distances[squareOf[blockOn[socket]] * count + socket - 1];
    return sum;
  }

  private pair(newBlock: number): boolean {
    const { distances, count, squareOf, blockOn, blockShare, socketShare, slack, cameFrom, isUsed } = this;
    slack.fill(2 * TOO_FAR);
    isUsed.fill(0);
    blockOn[0] = newBlock;
    let last = 0;
    while (blockOn[last] !== 0) {
      isUsed[last] = 1;
      const block = blockOn[last];
      const row = squareOf[block] * count - 1;
      let nearest = 0;
      for (let socket = 1; socket <= count; socket++) {
        if (isUsed[socket]) continue;
        const cost = distances[row + socket] - blockShare[block] - socketShare[socket];
        if (cost < slack[socket]) {
          slack[socket] = cost;
          cameFrom[socket] = last;
        }
        if (nearest === 0 || slack[socket] < slack[nearest]) nearest = socket;
      }
      const step = slack[nearest];
      if (step > TOO_FAR / 2) return false;
      for (let socket = 0; socket <= count; socket++) {
        if (!isUsed[socket]) slack[socket] -= step;
        else {
          blockShare[blockOn[socket]] += step;
          socketShare[socket] -= step;
        }
      }
      last = nearest;
    }
    for (; last !== 0; last = cameFrom[last]) blockOn[last] = blockOn[cameFrom[last]];
    return true;
  }
}
