// The fewest pushes if no block were in another's way: the cheapest pairing of blocks with sockets, by the
// Hungarian method. Blocks and sockets count from 1 here, and socket 0 holds the block that is being paired.
import { TOO_FAR, type Room } from './room.ts';

interface Matching {
  /** Pairs all the blocks afresh. The cost is `TOO_FAR` or more if they cannot all reach a socket. */
  costOf(blocks: Uint16Array): number;
  /** The same once one of the blocks last given to `costOf` has moved, which needs only that one paired again. */
  costAfter(from: number, to: number): number;
}

export function createMatching({ distances, blocks: { length: count } }: Room): Matching {
  const size = count + 1;
  // Four rows, kept in one array so that they can be saved at once.
  const [state, saved] = [new Int32Array(4 * size), new Int32Array(4 * size)];
  const [squareOf, blockOn, blockShare, socketShare] = [0, 1, 2, 3].map((row) =>
    state.subarray(row * size, (row + 1) * size),
  );
  const [slack, cameFrom, isUsed] = [new Int32Array(size), new Int32Array(size), new Uint8Array(size)];

  function total(): number {
    let sum = 0;
    for (let socket = 1; socket <= count; socket++)
      sum += distances[squareOf[blockOn[socket]] * count + socket - 1];
    return sum;
  }

  function pair(newBlock: number): boolean {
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

  return {
    costOf(blocks) {
      state.fill(0);
      squareOf.set(blocks, 1);
      for (let block = 1; block <= count; block++) if (!pair(block)) return TOO_FAR;
      saved.set(state);
      return total();
    },
    costAfter(from, to) {
      state.set(saved);
      const block = squareOf.indexOf(from, 1);
      squareOf[block] = to;
      blockOn[blockOn.indexOf(block, 1)] = 0;
      return pair(block) ? total() : TOO_FAR;
    },
  };
}
