// A map cut down to the cells at which a route can have a reason to turn, and the walks between them.
import { neighbour, NO_CELL, roleAt, type Cell, type Level } from '../../level/level.ts';
import { firingCells, goalsOf } from '../../level/rules.ts';
import { FIRST_CIRCUIT, SOLID, WALKABLE, wiringOf } from '../../level/wiring.ts';
import { Flood } from '../flood.ts';
import type { Step } from '../reach.ts';

/** What flooding one cell takes from a budget, where trying one walk takes 1. It is dear, as only huge maps flood much. */
const WORK_OF_A_CELL = 48;

export const NO_TASK = -1;

/** A cell of a gate, the start, the exit, or a cell from which something is done. */
export interface Stop {
  readonly cell: Cell;
  /** The task that lets the hero stand here, or `NO_TASK`. */
  readonly needs: number;
  /** The tasks that standing here does. Doing one is free and never harms, so it is never put off. */
  readonly does: number[];
  /** For each of those, how it is told. */
  readonly steps: Step[];
}

/** What a sweep needs to know of a map. */
export type Network = Pick<
  Stops,
  'all' | 'goals' | 'tasks' | 'start' | 'exit' | 'walksFrom' | 'movesWithGatesOpen'
>;

/** A *task* is a goal to meet or a circuit to open. They are numbered from 0, with the goals first. */
export class Stops {
  readonly all: Stop[] = [];
  readonly goals: number;
  /** For each task that opens a circuit, that circuit. */
  readonly circuitOf: number[] = [];
  readonly start: number;
  readonly exit: number;
  private readonly level: Level;
  private readonly budget: { left: number };
  /** For each cell, its place in `all` from 1, or 0. */
  private readonly places: Int32Array;
  private readonly taskOf: Int32Array;
  private readonly walks: Int32Array[] = [];
  private readonly flood: Flood;
  private readonly moves: Int32Array;

  constructor(level: Level, budget: { left: number }) {
    const { circuits, locks } = wiringOf(level);
    this.level = level;
    this.budget = budget;
    this.places = new Int32Array(level.tiles.length);
    this.moves = new Int32Array(level.tiles.length);
    this.flood = new Flood(level);
    this.goals = this.circuitOf.length = goalsOf(level).size;
    this.taskOf = Int32Array.from(circuits, ({ triggers, panels }, circuit) =>
      triggers.length > 0 && panels.length > 0 ? this.circuitOf.push(circuit) - 1 : NO_TASK,
    );
    const add = (task: number, cell: Cell, from: Cell): void => {
      if (!this.canOpen(locks[from])) return;
      const { does, steps } = this.all[this.stopAt(from)];
      if (does.includes(task)) return;
      does.push(task);
      steps.push({ kind: roleAt(level, cell) as Step['kind'], cell, from });
    };
    [...goalsOf(level)].forEach((cell, task) => add(task, cell, cell));
    this.circuitOf.forEach((circuit, task) => {
      for (const trigger of circuits[circuit].triggers)
        for (const from of firingCells(level, trigger)) add(task, trigger.cell, from);
      for (const { cells } of circuits[circuit].panels) for (const cell of cells) this.stopAt(cell);
    });
    this.start = this.stopAt(level.start);
    this.exit = this.stopAt(level.exit);
  }

  get tasks(): number {
    return this.circuitOf.length;
  }

  /** Pairs of a stop and the moves to it. A walk ends where it enters another circuit's gate, so it holds whatever is open. */
  walksFrom(stop: number): Int32Array {
    return (this.walks[stop] ??= this.findWalks(this.all[stop].cell));
  }

  /** For each stop, the moves from the nearest of some cells with every gate open. No route does better. */
  movesWithGatesOpen(cells: readonly Cell[]): Int32Array {
    const { locks } = wiringOf(this.level);
    this.measure(cells, (cell) => this.canOpen(locks[cell]));
    return Int32Array.from(this.all, ({ cell }) => (this.flood.reached[cell] ? this.moves[cell] : 0));
  }

  private canOpen(circuit: number): boolean {
    return circuit === WALKABLE || this.taskOf[circuit] !== NO_TASK;
  }

  private stopAt(cell: Cell): number {
    const needs = this.taskOf[wiringOf(this.level).locks[cell]];
    this.places[cell] ||= this.all.push({ cell, needs, does: [], steps: [] });
    return this.places[cell] - 1;
  }

  /** Floods from some cells, and notes the moves to each cell that it reaches. */
  private measure(starts: readonly Cell[], passes: (cell: Cell, from: Cell) => boolean): Int32Array {
    const { flood, moves } = this;
    flood.restart(starts[0]);
    for (const start of starts) {
      flood.enter(start);
      moves[start] = 0;
    }
    const cells = flood.spread(passes);
    for (let index = starts.length; index < cells.length; index++)
      moves[cells[index]] = moves[flood.cameFrom[cells[index]]] + 1;
    this.budget.left -= WORK_OF_A_CELL * cells.length;
    return cells;
  }

  private findWalks(start: Cell): Int32Array {
    const { locks } = wiringOf(this.level);
    const own = locks[start];
    const isFree = (cell: Cell): boolean => locks[cell] === WALKABLE || locks[cell] === own;
    const cells = this.measure([start], (cell, from) => locks[cell] !== SOLID && isFree(from));
    const walks: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      const stop = this.places[cell] - 1;
      if (stop === this.exit || (stop >= 0 && index > 0 && !this.isNeedless(cell, own)))
        walks.push(stop, this.moves[cell]);
    }
    return Int32Array.from(walks);
  }

  /** Whether a nearer neighbour is as good a place to stop. That leaves one cell of a wide gate, or of a lever's nine. */
  private isNeedless(cell: Cell, own: number): boolean {
    const { level, flood, moves, places, all } = this;
    const { locks } = wiringOf(level);
    const gateAt = (at: Cell): number =>
      locks[at] < FIRST_CIRCUIT || locks[at] === own ? WALKABLE : locks[at];
    const { does } = all[places[cell] - 1];
    if (gateAt(cell) === WALKABLE && does.length === 0) return true;
    return [0, 1, 2, 3].some((side) => {
      const near = neighbour(level, cell, side);
      if (near === NO_CELL || !places[near] || !flood.reached[near]) return false;
      if (moves[near] >= moves[cell] || gateAt(near) !== gateAt(cell)) return false;
      return gateAt(cell) !== WALKABLE || does.every((task) => all[places[near] - 1].does.includes(task));
    });
  }
}
