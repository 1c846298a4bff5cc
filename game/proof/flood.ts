import { NO_CELL, type Cell, type Grid } from '../level/level.ts';
import type { Tile } from '../level/tile.ts';
import { UNREACHED } from './search.ts';

/** Whether a flood may take one step. A cell that is refused is asked about again from its other sides. */
export type Passes = (cell: Cell, from: Cell) => boolean;

/** The same as a table, which is twice as quick: a cell passes unless `open[kinds[cell]]` is 0. */
export interface Openings {
  readonly kinds: Uint8Array | Int32Array;
  readonly open: Uint8Array;
}

function lets(passes: Passes | Openings, cell: Cell, from: Cell): boolean {
  return typeof passes === 'function' ? passes(cell, from) : passes.open[passes.kinds[cell]] !== 0;
}

/**
 * Spreads over a map up, down, left and right, nearest cells first, and reaches each cell once.
 * When it has run dry it can be given more cells, such as a gate that has opened, and goes on from those.
 */
export class Flood {
  /** For each cell, when it was reached, from 1; 0 if it was not. */
  readonly reached: Int32Array;
  /** For each cell, the neighbour that it was reached from, or else first refused from. */
  readonly cameFrom: Int32Array;
  private readonly width: number;
  private readonly queue: Int32Array;
  private moves?: Int32Array;
  private size = 0;
  private head = 0;

  constructor(grid: Grid) {
    this.width = grid.width;
    const { length } = grid.tiles;
    // One allocation, as each costs as much as flooding a room.
    const memory = new Int32Array(3 * length);
    this.reached = memory.subarray(0, length);
    this.cameFrom = memory.subarray(length, 2 * length).fill(NO_CELL);
    this.queue = memory.subarray(2 * length);
  }

  /** Adds a cell to spread from, unless it has been reached already. */
  enter(cell: Cell): void {
    if (this.reached[cell]) return;
    this.queue[this.size++] = cell;
    this.reached[cell] = this.size;
  }

  /** Spreads as far as it can, or until `goal` is reached. Gives the cells that it spread from, in order. */
  spread(passes: Passes | Openings, goal = NO_CELL): Int32Array {
    const { queue, reached, width } = this;
    const lastRow = queue.length - width;
    const first = this.head;
    let { head } = this;
    while (head < this.size && (goal === NO_CELL || reached[goal] === 0)) {
      const from = queue[head++];
      // The sides of `neighbour`, in its order. Every search runs through here, so the cheapest test comes first.
      if (from < lastRow && reached[from + width] === 0) this.step(from + width, from, passes);
      if (from >= width && reached[from - width] === 0) this.step(from - width, from, passes);
      if (reached[from + 1] === 0 && (from + 1) % width !== 0) this.step(from + 1, from, passes);
      if (reached[from - 1] === 0 && from % width !== 0) this.step(from - 1, from, passes);
    }
    this.head = head;
    return queue.subarray(first, head);
  }

  private step(cell: Cell, from: Cell, passes: Passes | Openings): void {
    if (lets(passes, cell, from)) {
      this.queue[this.size] = cell;
      this.reached[cell] = ++this.size;
    } else if (this.cameFrom[cell] !== NO_CELL) return;
    this.cameFrom[cell] = from;
  }

  /** The way that the flood took to a cell, both ends included. */
  pathTo(goal: Cell): Int32Array {
    const { cameFrom } = this;
    let length = 0;
    for (let cell = goal; cell !== NO_CELL; cell = cameFrom[cell]) length++;
    const path = new Int32Array(length);
    for (let cell = goal; cell !== NO_CELL; cell = cameFrom[cell]) path[--length] = cell;
    return path;
  }

  /** Starts afresh from a cell. It costs as much as the last flood did, however large the map. */
  restart(from: Cell): void {
    this.clear();
    this.cameFrom[from] = NO_CELL;
    this.enter(from);
  }

  private clear(): void {
    for (let index = 0; index < this.size; index++) this.reached[this.queue[index]] = 0;
    this.size = this.head = 0;
  }

  /** Floods afresh from some cells at once, and gives all that it reaches. `movesTo` then tells how far each is. */
  measure(starts: Iterable<Cell>, passes: Passes | Openings): Int32Array {
    const moves = (this.moves ??= new Int32Array(this.reached.length));
    this.clear();
    for (const start of starts) this.enter(start);
    const { size, cameFrom } = this;
    const cells = this.spread(passes);
    for (let index = 0; index < cells.length; index++)
      moves[cells[index]] = index < size ? 0 : moves[cameFrom[cells[index]]] + 1;
    return cells;
  }

  movesTo(cell: Cell): number {
    return this.reached[cell] ? this.moves![cell] : UNREACHED;
  }

  /** Floods afresh until it finds a goal. Gives the way there, empty if there is none, and how many cells it tried. */
  seek(start: Cell, passes: Passes, isGoal: (cell: Cell) => boolean): { path: Int32Array; tried: number } {
    let goal = isGoal(start) ? start : NO_CELL;
    this.restart(start);
    const { length } = this.spread((cell, from) => {
      if (goal !== NO_CELL || !passes(cell, from)) return false;
      if (isGoal(cell)) goal = cell;
      return true;
    });
    return { path: this.pathTo(goal), tried: length };
  }
}

/** Lets a flood through the tiles that pass a test. */
export function tilesThat({ tiles, registry }: Grid, passes: (tile: Tile) => boolean): Openings {
  return { kinds: tiles, open: new Uint8Array(registry.tiles.map((tile) => Number(passes(tile)))) };
}

/** The cells joined to `from` through cells that `passes` allows, nearest first. */
export function flood(grid: Grid, from: Cell, passes: Passes | Openings): Int32Array {
  const water = new Flood(grid);
  water.enter(from);
  return water.spread(passes);
}

/**
 * Each stretch of cells that `passes` joins, in reading order, with its cells nearest to its first one first.
 * A stretch starts at a cell that passes from itself. `among` saves trying every cell, where those are known.
 */
export function* regionsOf(grid: Grid, passes: Passes | Openings, among?: Int32Array): Generator<Int32Array> {
  if (among?.length === 0) return;
  const water = new Flood(grid);
  for (let index = 0; index < (among ?? grid.tiles).length; index++) {
    const first = among ? among[index] : index;
    if (water.reached[first] !== 0 || !lets(passes, first, first)) continue;
    water.enter(first);
    yield water.spread(passes);
  }
}
