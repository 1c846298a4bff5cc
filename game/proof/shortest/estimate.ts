import type { Network } from './stops.ts';

/** Any few of the tasks give a true bound. More would take longer to weigh than they save. */
const MOST_WEIGHED = 24;

/** Given which tasks are done, the moves from a stop that a win takes at the least. */
export type Estimate = (done: Uint8Array) => (stop: number) => number;

/**
 * A route must visit all that is required and the exit. So it is no shorter than the way to the nearest of those,
 * plus the shortest tree that joins them, even with every gate open.
 */
export function estimateOf(stops: Network, required: readonly number[], most = MOST_WEIGHED): Estimate {
  const stride = Math.ceil(required.length / most);
  const tasks = required.filter((_, index) => index % stride === 0);
  const groups = [
    [stops.exit],
    ...tasks.map((task) => stops.all.flatMap(({ does }, stop) => (does.includes(task) ? stop : []))),
  ];
  const movesTo = groups.map((group) => stops.movesWithGatesOpen(group.map((stop) => stops.all[stop].cell)));
  const between = movesTo.map((moves) =>
    groups.map((group) => group.reduce((least, stop) => Math.min(least, moves[stop]), Infinity)),
  );

  /** Prim's tree, grown from the exit. */
  const treeOver = (left: readonly number[]): number => {
    const outside = [...left];
    const gaps = left.map((group) => between[0][group]);
    let total = 0;
    for (let count = outside.length; count > 0; count--) {
      let best = 0;
      for (let index = 1; index < count; index++) if (gaps[index] < gaps[best]) best = index;
      const joined = between[outside[best]];
      total += gaps[best];
      outside[best] = outside[count - 1];
      gaps[best] = gaps[count - 1];
      for (let index = 0; index < count - 1; index++)
        gaps[index] = Math.min(gaps[index], joined[outside[index]]);
    }
    return total;
  };

  return (done) => {
    const left: number[] = [];
    for (let index = 0; index < tasks.length; index++) if (!done[tasks[index]]) left.push(index + 1);
    if (left.length === 0) return (stop) => movesTo[0][stop];
    const tree = treeOver(left);
    return (stop) => {
      let [nearest, furthest] = [Infinity, 0];
      for (const group of left) {
        nearest = Math.min(nearest, movesTo[group][stop]);
        furthest = Math.max(furthest, movesTo[group][stop] + between[0][group]);
      }
      return Math.max(nearest + tree, furthest);
    };
  };
}
