// The ways across a map for a hero who can also walk on a slant, and who would rather not cross spikes.
import { cellsWithRole, cellX, cellY, oncePerLevel, sideOf, type Cell } from '../../../game/level/level.ts';
import { barredSidesOf, isBarred } from '../../../game/level/moves.ts';
import { Search } from '../../../game/proof/search.ts';
import type { Budget } from '../../../game/replay/budget.ts';
import { isSolidAt, type Terrain } from '../../../game/sim/collision.ts';
import { inputToward } from '../../../game/sim/input.ts';

/** The lengths of a step to the next cell. 7 to 5 is close to the true ratio. */
export const STRAIGHT = 5;
export const DIAGONAL = 7;

/** Diagonals come first: of two equal ways, the one that starts on a diagonal has the fewest turns. */
// prettier-ignore
export const HEADINGS = [[1, 1], [-1, 1], [1, -1], [-1, -1], [1, 0], [-1, 0], [0, 1], [0, -1]]
  .map(([dx, dy]) => ({ dx, dy, length: dx && dy ? DIAGONAL : STRAIGHT, input: inputToward(dx, dy) }));

export type Heading = (typeof HEADINGS)[number];

/** For each cell, 1 if it has spikes. */
export const spikesOf = oncePerLevel((level): Uint8Array => {
  const spikes = new Uint8Array(level.tiles.length);
  for (const cell of cellsWithRole(level, 'spikes')) spikes[cell] = 1;
  return spikes;
});

export function cellToward({ level }: Terrain, cell: Cell, { dx, dy }: Heading): Cell {
  return cell + dy * level.width + dx;
}

/** Whether no one-way is against a step. On a slant that must hold by way of either corner, and back again. */
function obeysArrows({ level }: Terrain, from: Cell, to: Cell): boolean {
  const barred = barredSidesOf(level);
  if (!barred) return true;
  const across = cellX(level, to) - cellX(level, from);
  if (across === 0 || from + across === to) return !isBarred(level, from, sideOf(level, from, to));
  return (barred[from] | barred[from + across] | barred[to - across] | barred[to]) === 0;
}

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
    const expand = (cell: Cell, distance: number): void => this.expand(cell, distance);
    this.search = new Search(
      { places: this.spikes.length, dearestStep: this.spikedTargetCost, expand },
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

  /** A diagonal step cuts no corner: not of a solid, nor of spikes unless it starts or ends on some. */
  canStep(cell: Cell, heading: Heading): boolean {
    const { terrain, spikes } = this;
    const { level } = terrain;
    const { dx, dy } = heading;
    const x = cellX(level, cell);
    const y = cellY(level, cell);
    if (isSolidAt(terrain, x + dx, y + dy)) return false;
    if (dx === 0 || dy === 0) return true;
    if (isSolidAt(terrain, x + dx, y) || isSolidAt(terrain, x, y + dy)) return false;
    const cutsSpikes = spikes[cell + dx] | spikes[cell + dy * level.width];
    return cutsSpikes <= (spikes[cell] | spikes[cellToward(terrain, cell, heading)]);
  }

  private leadsOn(cell: Cell, heading: Heading, rest: number): boolean {
    const { terrain, search } = this;
    const next = cellToward(terrain, cell, heading);
    const isNearer = search.costs[next] === rest - heading.length;
    return isNearer && this.canStep(cell, heading) && obeysArrows(terrain, cell, next);
  }

  /** The search spreads from the targets, so the hero walks each of its steps backward. */
  private expand(cell: Cell, distance: number): void {
    const { terrain, spikes, search } = this;
    for (const heading of HEADINGS) {
      const next = cellToward(terrain, cell, heading);
      const further = distance + heading.length + spikes[next] * this.spikeCost;
      if (further < search.costs[next] && this.canStep(cell, heading) && obeysArrows(terrain, next, cell))
        search.offer(next, further);
    }
  }
}
