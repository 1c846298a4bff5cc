import type { Cell } from '../../../game/level/level.ts';
import type { Terrain } from '../../../game/sim/collision.ts';
import type { Budget } from './budget.ts';
import { canStep, cellToward, DIAGONAL, HEADINGS, spikesOf, STRAIGHT, type Heading } from './ground.ts';

const UNREACHED = 0x3fffffff;

/**
 * How far each cell is from the nearest target, by Dijkstra's search from the targets. It goes only as far as
 * the cells that are asked about, so a short leg on a huge map is cheap.
 */
export class Field {
  readonly spikes: Uint8Array;
  private readonly terrain: Terrain;
  private readonly budget: Budget;
  private readonly spikeCost: number;
  private readonly distances: Int32Array;
  /** A ring of queues, one for each distance that the search may have reached. */
  private readonly queues: Cell[][];
  private touched: Cell[] = [];
  private queued = 0;
  /** Distances below this are final. */
  private frontier = 0;

  /** A cell of spikes counts as much as a detour of `spikeDetour` cells. */
  constructor(terrain: Terrain, spikeDetour: number, budget: Budget) {
    this.terrain = terrain;
    this.budget = budget;
    this.spikes = spikesOf(terrain.level);
    this.spikeCost = spikeDetour * STRAIGHT;
    this.distances = new Int32Array(this.spikes.length).fill(UNREACHED);
    this.queues = Array.from({ length: this.spikeCost + DIAGONAL + 2 }, () => []);
  }

  /** Starts afresh, with the gates as they are now. */
  leadTo(targets: readonly Cell[]): void {
    for (const cell of this.touched) this.distances[cell] = UNREACHED;
    for (const queue of this.queues) queue.length = 0;
    this.touched = [];
    this.queued = this.frontier = 0;
    // A target on spikes is worse than a step from there to one that is not.
    for (const cell of targets) this.offer(cell, this.spikes[cell] * (this.queues.length - 1));
  }

  distanceAt(cell: Cell): number {
    while (this.distances[cell] >= this.frontier && this.queued > 0) this.advance();
    return this.distances[cell];
  }

  /** The first step of a shortest way, `preferred` if that is one. None on a target, or with no way. */
  headingAt(cell: Cell, preferred?: Heading): Heading | undefined {
    const rest = this.distanceAt(cell) - this.spikes[cell] * this.spikeCost;
    if (preferred && this.leadsOn(cell, preferred, rest)) return preferred;
    return HEADINGS.find((heading) => this.leadsOn(cell, heading, rest));
  }

  private leadsOn(cell: Cell, heading: Heading, rest: number): boolean {
    const next = cellToward(this.terrain, cell, heading);
    return (
      this.distances[next] === rest - heading.length && canStep(this.terrain, this.spikes, cell, heading)
    );
  }

  private offer(cell: Cell, distance: number): void {
    if (distance >= this.distances[cell]) return;
    if (this.distances[cell] === UNREACHED) this.touched.push(cell);
    this.distances[cell] = distance;
    this.queues[distance % this.queues.length].push(cell);
    this.queued++;
  }

  private advance(): void {
    const { terrain, spikes, distances } = this;
    const distance = this.frontier++;
    const queue = this.queues[distance % this.queues.length];
    for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
      this.queued--;
      this.budget.left--;
      if (distances[cell] !== distance) continue;
      for (const heading of HEADINGS) {
        const next = cellToward(terrain, cell, heading);
        const further = distance + heading.length + spikes[next] * this.spikeCost;
        if (further < distances[next] && canStep(terrain, spikes, cell, heading)) this.offer(next, further);
      }
    }
  }
}
