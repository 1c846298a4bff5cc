// The search for the best order of tasks. Nothing is ever undone, so it goes once through the sets of tasks that
// can be done, smallest first, and keeps for each only the fewest moves to each stop.
import type { Step } from '../reach.ts';
import { UNREACHED, type Budget } from '../search.ts';
import type { Estimate } from './estimate.ts';
import { NO_TASK, type Network, type Stop } from './stops.ts';

/** What these take from the budget, where trying one walk takes 1. An arrival is also 16 bytes to keep. */
const WORK = { arrival: 60, stage: 300, taskOfAStage: 2 };

const NONE = -1;

/** A set of tasks, as bits, with the last of the arrivals that complete it. */
interface Stage {
  readonly tasks: bigint;
  last: number;
}

const [STOP, MOVES, PARENT, SIBLING, FIELDS] = [0, 1, 2, 3, 4];

interface Limits {
  readonly budget: Budget;
  /** Only routes with fewer moves are of interest. */
  readonly toBeat: number;
  /** How many sets of one size it follows. Of more it keeps the most promising, and may miss the best route. */
  readonly width: number;
  /** Without one it cannot choose among sets, and stops at too many. */
  readonly estimate?: Estimate;
}

export interface Swept {
  /** Whether it missed nothing. */
  readonly exact: boolean;
  /** Those of the best route, or else `toBeat`. */
  readonly moves: number;
  /** All that the best route does before the exit, if it found one. */
  readonly steps?: Step[];
}

export function sweep(stops: Network, { budget, toBeat, width, estimate }: Limits): Swept {
  const bits = Array.from({ length: stops.tasks }, (_, task) => 1n << BigInt(task));
  /** By the number of tasks in them. */
  const stages: Map<bigint, Stage>[] = [];
  /** Each way to a stop at which something new is done. There can be millions, so they are not objects. */
  let [arrivals, used] = [new Int32Array(256 * FIELDS), 0];
  let [fewestMoves, lastBeforeExit] = [toBeat, NONE];
  // These are for the stage in hand.
  const done = new Uint8Array(stops.tasks);
  const movesTo = new Int32Array(stops.all.length).fill(UNREACHED);
  const sources = new Int32Array(stops.all.length);
  const isNew = (stop: number): boolean => stops.all[stop].does.some((task) => !done[task]);

  function takeUp({ tasks }: Stage): void {
    const digits = tasks.toString(2);
    done.fill(0);
    for (let task = 0; task < digits.length; task++)
      done[task] = digits.charCodeAt(digits.length - 1 - task) & 1;
    budget.left -= WORK.taskOfAStage * done.length;
  }

  function arrive(tasks: bigint, size: number, stop: number, moves: number, parent: number): void {
    for (const task of stops.all[stop].does) {
      if (done[task]) continue;
      tasks |= bits[task];
      size++;
    }
    let stage = (stages[size] ??= new Map()).get(tasks);
    if (!stage) {
      stages[size].set(tasks, (stage = { tasks, last: NONE }));
      budget.left -= WORK.stage + WORK.taskOfAStage * done.length;
    }
    if (used === arrivals.length) {
      const full = arrivals;
      arrivals = new Int32Array(2 * used);
      arrivals.set(full);
    }
    arrivals[used + STOP] = stop;
    arrivals[used + MOVES] = moves;
    arrivals[used + PARENT] = parent;
    arrivals[used + SIBLING] = stage.last;
    stage.last = used;
    used += FIELDS;
    budget.left -= WORK.arrival;
  }

  /** Also drops the arrivals, and then the stages, that cannot beat the best route. */
  function mostPromisingFirst(candidates: readonly Stage[], estimateWith: Estimate): Stage[] {
    const rated: { stage: Stage; least: number }[] = [];
    for (const stage of candidates) {
      takeUp(stage);
      const movesLeftFrom = estimateWith(done);
      let [least, at] = [fewestMoves, stage.last];
      stage.last = NONE;
      while (at !== NONE) {
        const next = arrivals[at + SIBLING];
        const total = arrivals[at + MOVES] + movesLeftFrom(arrivals[at + STOP]);
        if (total < fewestMoves) {
          arrivals[at + SIBLING] = stage.last;
          stage.last = at;
          least = Math.min(least, total);
        }
        at = next;
      }
      if (stage.last !== NONE) rated.push({ stage, least });
    }
    return rated.sort((a, b) => a.least - b.least).map(({ stage }) => stage);
  }

  /** Finds the fewest moves to each stop through the gates that a stage has open. */
  function goOnFrom(stage: Stage, size: number): void {
    takeUp(stage);
    const reached: number[] = [];
    const queue: number[] = [];
    const offer = (stop: number, moves: number, source: number): void => {
      if (movesTo[stop] === UNREACHED) reached.push(stop);
      movesTo[stop] = moves;
      sources[stop] = source;
    };
    for (let at = stage.last; at !== NONE; at = arrivals[at + SIBLING]) {
      const stop = arrivals[at + STOP];
      if (arrivals[at + MOVES] < movesTo[stop]) offer(stop, arrivals[at + MOVES], at);
      queue.push(stop, arrivals[at + MOVES]);
    }
    for (let head = 0; head < queue.length && budget.left > 0; head += 2) {
      const from = queue[head];
      // A shorter way here has been found since.
      if (movesTo[from] < queue[head + 1]) continue;
      const walks = stops.walksFrom(from);
      budget.left -= walks.length / 2;
      for (let index = 0; index < walks.length; index += 2) {
        const stop = walks[index];
        const moves = movesTo[from] + walks[index + 1];
        if (moves >= movesTo[stop] || moves >= fewestMoves) continue;
        const { needs } = stops.all[stop];
        if (needs !== NO_TASK && !done[needs]) continue;
        offer(stop, moves, sources[from]);
        if (needs !== NO_TASK && !isNew(stop)) queue.push(stop, moves);
      }
    }
    if (movesTo[stops.exit] < fewestMoves && !done.subarray(0, stops.goals).includes(0))
      [fewestMoves, lastBeforeExit] = [movesTo[stops.exit], sources[stops.exit]];
    for (const stop of reached) {
      if (isNew(stop)) arrive(stage.tasks, size, stop, movesTo[stop], sources[stop]);
      movesTo[stop] = UNREACHED;
    }
  }

  function result(exact: boolean): Swept {
    const visited: Stop[] = [];
    for (let at = lastBeforeExit; at !== NONE; at = arrivals[at + PARENT])
      visited.push(stops.all[arrivals[at + STOP]]);
    const steps = new Map<number, Step>();
    for (const stop of visited.reverse())
      stop.does.forEach((task, index) => steps.set(task, steps.get(task) ?? stop.steps[index]));
    return { exact, moves: fewestMoves, steps: visited.length > 0 ? [...steps.values()] : undefined };
  }

  let isWhole = true;
  arrive(0n, 0, stops.start, 0, NONE);
  for (let size = 0; size < stages.length; size++) {
    let candidates = [...(stages[size]?.values() ?? [])];
    stages[size]?.clear();
    if (estimate) candidates = mostPromisingFirst(candidates, estimate);
    isWhole &&= candidates.length <= width;
    if (!isWhole && !estimate) break;
    for (const stage of candidates.slice(0, width)) {
      if (budget.left <= 0) return result(false);
      goOnFrom(stage, size);
    }
  }
  return result(isWhole && budget.left > 0);
}
