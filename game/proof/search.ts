/** The cost of a place that no way leads to. */
export const UNREACHED = 0x3fffffff;

/** Work is counted, never timed, so that every machine gives the same answer. */
export interface Budget {
  left: number;
}

/** Places are numbers from 0, such as cells, and costs are whole numbers. */
export interface Graph {
  readonly places: number;
  /** No step costs more than this, and no start either. */
  readonly dearestStep: number;
  /** Calls the search's `offer` for each step from a place, with `cost` plus the step's own. */
  expand(place: number, cost: number): void;
  /** Of places that cost the same, the one offered last goes first, unless this is set. */
  readonly oldestFirst?: boolean;
}

/**
 * Dijkstra's search, for steps that differ in cost; where they do not, a `Flood` is enough. It goes only as far
 * as the places that are asked about, so a short way across a huge map is cheap.
 */
export class Search {
  /** The least cost found so far for each place. Only `costOf` makes it final. */
  readonly costs: Int32Array;
  private readonly graph: Graph;
  private readonly budget: Budget;
  /** A ring of queues, one for each cost that the search may have reached. */
  private readonly queues: number[][];
  private touched: number[] = [];
  private queued = 0;
  /** Costs below this are final. */
  private frontier = 0;

  /** Each place that it looks at takes one from the budget. */
  constructor(graph: Graph, budget: Budget = { left: Infinity }) {
    this.graph = graph;
    this.budget = budget;
    this.costs = new Int32Array(graph.places).fill(UNREACHED);
    this.queues = Array.from({ length: graph.dearestStep + 1 }, () => []);
  }

  /** Forgets every way. Offer it the places to start from next. */
  restart(): void {
    for (const place of this.touched) this.costs[place] = UNREACHED;
    for (const queue of this.queues) queue.length = 0;
    this.touched = [];
    this.queued = this.frontier = 0;
  }

  /** Notes a way to a place, unless one as cheap is known, and tells whether it did. */
  offer(place: number, cost: number): boolean {
    if (cost >= this.costs[place]) return false;
    if (this.costs[place] === UNREACHED) this.touched.push(place);
    this.costs[place] = cost;
    this.queues[cost % this.queues.length].push(place);
    this.queued++;
    return true;
  }

  /** The cost of the cheapest way to a place, or `UNREACHED`. */
  costOf(place: number): number {
    while (this.costs[place] >= this.frontier && this.queued > 0) this.advance();
    return this.costs[place];
  }

  private advance(): void {
    const cost = this.frontier++;
    const queue = this.queues[cost % this.queues.length];
    if (this.graph.oldestFirst) {
      for (const place of queue) this.lookAt(place, cost);
      queue.length = 0;
    } else while (queue.length > 0) this.lookAt(queue.pop()!, cost);
  }

  private lookAt(place: number, cost: number): void {
    this.queued--;
    this.budget.left--;
    if (this.costs[place] === cost) this.graph.expand(place, cost);
  }
}
