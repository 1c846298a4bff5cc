// The search for the best order of tasks. Nothing is ever undone, so it goes once through the sets of tasks that
// can be done, smallest first, and keeps for each only the fewest moves to each stop.
import type { Step } from '../reach.ts';
import { UNREACHED } from '../search.ts';
import type { Estimate } from './estimate.ts';
import { NO_TASK, type Network } from './stops.ts';

/** What these take from the budget, where trying one walk takes 1. An arrival is also 16 bytes to keep. */
const WORK = { arrival: 60, stage: 300, taskOfAStage: 2 };

const NONE = -1;

/** A set of tasks, as bits, with the last of the arrivals that complete it. */
interface Stage {
  readonly tasks: bigint;
  last: number;
}

const [STOP, MOVES, PARENT, SIBLING, FIELDS] = [0, 1, 2, 3, 4];

export interface Limits {
  readonly budget: { left: number };
  /** Only routes with fewer moves are of interest. */
  readonly toBeat: number;
  /** How many sets of one size it follows. Of more it keeps the most promising, and may miss the best route. */
  readonly width: number;
  readonly estimate?: Estimate;
}

export class Sweep {
  /** The moves of the best route so far. */
  moves: number;
  private readonly stops: Network;
  private readonly limits: Limits;
  /** By the number of tasks in them. */
  private readonly stages: Map<bigint, Stage>[] = [];
  /** Each way to a stop at which something new is done. There can be millions, so they are not objects. */
  private arrivals = new Int32Array(256 * FIELDS);
  private used = 0;
  private lastBeforeExit = NONE;
  private readonly bits: bigint[];
  // These are for the stage in hand.
  private readonly done: Uint8Array;
  private readonly movesTo: Int32Array;
  private readonly sources: Int32Array;

  constructor(stops: Network, limits: Limits) {
    this.stops = stops;
    this.limits = limits;
    this.moves = limits.toBeat;
    this.bits = Array.from({ length: stops.tasks }, (_, task) => 1n << BigInt(task));
    this.done = new Uint8Array(stops.tasks);
    this.movesTo = new Int32Array(stops.all.length).fill(UNREACHED);
    this.sources = new Int32Array(stops.all.length);
  }

  /** Tells whether it missed nothing. Without an estimate it cannot choose among sets, and stops at too many. */
  run(): boolean {
    const { budget, width, estimate } = this.limits;
    let isWhole = true;
    this.arrive(0n, 0, this.stops.start, 0, NONE);
    for (let size = 0; size < this.stages.length; size++) {
      let stages = [...(this.stages[size]?.values() ?? [])];
      this.stages[size]?.clear();
      if (estimate) stages = this.mostPromisingFirst(stages, estimate);
      if (stages.length > width && !estimate) return false;
      isWhole &&= stages.length <= width;
      for (const stage of stages.slice(0, width)) {
        if (budget.left <= 0) return false;
        this.goOnFrom(stage, size);
      }
    }
    return isWhole && budget.left > 0;
  }

  /** All that the best route does before the exit, if it found one. */
  steps(): Step[] | undefined {
    const { arrivals, stops } = this;
    if (this.lastBeforeExit === NONE) return undefined;
    const visited: number[] = [];
    for (let at = this.lastBeforeExit; at !== NONE; at = arrivals[at + PARENT])
      visited.push(arrivals[at + STOP]);
    const steps = new Map<number, Step>();
    for (const stop of visited.reverse().map((index) => stops.all[index]))
      stop.does.forEach((task, index) => steps.set(task, steps.get(task) ?? stop.steps[index]));
    return [...steps.values()];
  }

  private takeUp({ tasks }: Stage): void {
    const { done } = this;
    const digits = tasks.toString(2);
    done.fill(0);
    for (let task = 0; task < digits.length; task++)
      done[task] = digits.charCodeAt(digits.length - 1 - task) & 1;
    this.limits.budget.left -= WORK.taskOfAStage * done.length;
  }

  /** Also drops the arrivals, and then the stages, that cannot beat the best route. */
  private mostPromisingFirst(stages: readonly Stage[], estimate: Estimate): Stage[] {
    const { arrivals } = this;
    const rated: { stage: Stage; least: number }[] = [];
    for (const stage of stages) {
      this.takeUp(stage);
      const movesLeftFrom = estimate(this.done);
      let [least, at] = [this.moves, stage.last];
      stage.last = NONE;
      while (at !== NONE) {
        const next = arrivals[at + SIBLING];
        const total = arrivals[at + MOVES] + movesLeftFrom(arrivals[at + STOP]);
        if (total < this.moves) {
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
  private goOnFrom(stage: Stage, size: number): void {
    const { stops, done, movesTo, sources, arrivals } = this;
    const { budget } = this.limits;
    this.takeUp(stage);
    const reached: number[] = [];
    const queue: number[] = [];
    const isNew = (stop: number): boolean => stops.all[stop].does.some((task) => !done[task]);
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
        if (moves >= movesTo[stop] || moves >= this.moves) continue;
        const { needs } = stops.all[stop];
        if (needs !== NO_TASK && !done[needs]) continue;
        offer(stop, moves, sources[from]);
        if (needs !== NO_TASK && !isNew(stop)) queue.push(stop, moves);
      }
    }
    if (movesTo[stops.exit] < this.moves && !done.subarray(0, stops.goals).includes(0)) {
      this.moves = movesTo[stops.exit];
      this.lastBeforeExit = sources[stops.exit];
    }
    for (const stop of reached) {
      if (isNew(stop)) this.arrive(stage.tasks, size, stop, movesTo[stop], sources[stop]);
      movesTo[stop] = UNREACHED;
    }
  }

  private arrive(tasks: bigint, size: number, stop: number, moves: number, parent: number): void {
    for (const task of this.stops.all[stop].does) {
      if (this.done[task]) continue;
      tasks |= this.bits[task];
      size++;
    }
    const stages = (this.stages[size] ??= new Map());
    let stage = stages.get(tasks);
    if (!stage) {
      stages.set(tasks, (stage = { tasks, last: NONE }));
      this.limits.budget.left -= WORK.stage + WORK.taskOfAStage * this.done.length;
    }
    if (this.used === this.arrivals.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.arrivals);
      this.arrivals = larger;
    }
    const { arrivals, used } = this;
    arrivals[used + STOP] = stop;
    arrivals[used + MOVES] = moves;
    arrivals[used + PARENT] = parent;
    arrivals[used + SIBLING] = stage.last;
    stage.last = used;
    this.used += FIELDS;
    this.limits.budget.left -= WORK.arrival;
  }
}
