import type { Cell } from '../../../game/level/level.ts';
import { Search } from '../../../game/proof/search.ts';
import type { Budget } from '../../../game/replay/budget.ts';
import type { Terrain } from '../../../game/sim/collision.ts';
import {
  canStep,
  cellToward,
  DIAGONAL,
  HEADINGS,
  obeysArrows,
  spikesOf,
  STRAIGHT,
  type Heading,
} from './ground.ts';

/** The search spreads from the targets, so the hero walks each of its steps backward. */
const BACK = new Map(
  HEADINGS.map((each) => [each, HEADINGS.find(({ dx, dy }) => dx === -each.dx && dy === -each.dy)]),
);

/** How far each cell is from the nearest target, and which way leads there. */
export class Field {
  readonly spikes: Uint8Array;
  private readonly terrain: Terrain;
  private readonly spikeCost: number;
  /** A target on spikes is worse than a step from there to one that is not. */
  private readonly spikedTargetCost: number;
  private readonly search: Search;

  /** A cell of spikes counts as much as a detour of `spikeDetour` cells. */
  constructor(terrain: Terrain, spikeDetour: number, budget: Budget) {
    this.terrain = terrain;
    this.spikes = spikesOf(terrain.level);
    this.spikeCost = spikeDetour * STRAIGHT;
    this.spikedTargetCost = this.spikeCost + DIAGONAL + 1;
    this.search = new Search(
      {
        places: this.spikes.length,
        dearestStep: this.spikedTargetCost,
        expand: (cell, distance) => this.expand(cell, distance),
      },
      budget,
    );
  }

  /** Starts afresh, with the gates as they are now. */
  leadTo(targets: readonly Cell[]): void {
    this.search.restart();
    for (const cell of targets) this.search.offer(cell, this.spikes[cell] * this.spikedTargetCost);
  }

  distanceAt(cell: Cell): number {
    return this.search.costOf(cell);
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
      this.search.costs[next] === rest - heading.length &&
      canStep(this.terrain, this.spikes, cell, heading) &&
      obeysArrows(this.terrain, cell, heading)
    );
  }

  private expand(cell: Cell, distance: number): void {
    const { terrain, spikes, search } = this;
    for (const heading of HEADINGS) {
      const next = cellToward(terrain, cell, heading);
      const further = distance + heading.length + spikes[next] * this.spikeCost;
      if (
        further < search.costs[next] &&
        canStep(terrain, spikes, cell, heading) &&
        obeysArrows(terrain, next, BACK.get(heading)!)
      )
        search.offer(next, further);
    }
  }
}
