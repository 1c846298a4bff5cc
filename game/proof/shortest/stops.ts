// A map cut down to the cells at which a route can have a reason to turn, and the walks between them.
import { roleAt, type Cell, type Level } from '../../level/level.ts';
import { cellsBeside } from '../../level/moves.ts';
import { firingCells, goalsOf } from '../../level/rules.ts';
import { FIRST_CIRCUIT, SOLID, WALKABLE, wiringOf } from '../../level/wiring.ts';
import { Flood } from '../flood.ts';
import type { Step } from '../reach.ts';
import type { Budget } from '../search.ts';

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

/** What a sweep needs to know of a map. A *task* is a goal to meet or a circuit to open. */
export interface Network {
  readonly all: readonly Stop[];
  /** Tasks are numbered from 0, with the goals first. */
  readonly goals: number;
  readonly tasks: number;
  readonly start: number;
  readonly exit: number;
  /** Pairs of a stop and the moves to it. */
  walksFrom(stop: number): Int32Array;
  /** For each stop, the moves from the nearest of some cells with every gate open. No route does better. */
  movesWithGatesOpen(cells: readonly Cell[]): Int32Array;
}

/** The stops of a map in which nothing ever shuts. `taskOf` gives the task that opens each circuit. */
export function stopsOf(level: Level, budget: Budget): Network & { readonly taskOf: Int32Array } {
  const { circuits, locks } = wiringOf(level);
  const goals = [...goalsOf(level)];
  let tasks = goals.length;
  const taskOf = Int32Array.from(circuits, ({ triggers, panels }) =>
    triggers.length > 0 && panels.length > 0 ? tasks++ : NO_TASK,
  );
  const canStandOn = (cell: Cell): boolean => locks[cell] === WALKABLE || taskOf[locks[cell]] !== NO_TASK;
  const all: Stop[] = [];
  /** For each cell, its place in `all` from 1, or 0. */
  const places = new Int32Array(locks.length);
  const stopAt = (cell: Cell): number =>
    (places[cell] ||= all.push({ cell, needs: taskOf[locks[cell]], does: [], steps: [] })) - 1;

  function add(task: number, cell: Cell, from: Cell): void {
    if (!canStandOn(from)) return;
    const { does, steps } = all[stopAt(from)];
    if (does.includes(task)) return;
    does.push(task);
    steps.push({ kind: roleAt(level, cell) as Step['kind'], cell, from });
  }

  goals.forEach((cell, task) => add(task, cell, cell));
  circuits.forEach(({ triggers, panels }, circuit) => {
    if (taskOf[circuit] === NO_TASK) return;
    for (const trigger of triggers)
      for (const from of firingCells(level, trigger)) add(taskOf[circuit], trigger.cell, from);
    for (const { cells } of panels) cells.forEach(stopAt);
  });
  const [start, exit] = [level.start, level.exit].map(stopAt);
  const flood = new Flood(level);
  const walks: Int32Array[] = [];

  /** Whether a nearer neighbour is as good a place to stop. That leaves one cell of a wide gate, or of a lever's nine. */
  function isNeedless(cell: Cell, own: number): boolean {
    const gateAt = (at: Cell): number =>
      locks[at] < FIRST_CIRCUIT || locks[at] === own ? WALKABLE : locks[at];
    const { does } = all[stopAt(cell)];
    if (gateAt(cell) === WALKABLE && does.length === 0) return true;
    return cellsBeside(level, cell).some((near) => {
      if (!places[near] || flood.movesTo(near) >= flood.movesTo(cell) || gateAt(near) !== gateAt(cell))
        return false;
      return gateAt(cell) !== WALKABLE || does.every((task) => all[stopAt(near)].does.includes(task));
    });
  }

  /** A walk ends where it enters another circuit's gate, so it holds whatever is open. */
  function findWalks(first: Cell): Int32Array {
    const own = locks[first];
    const isFree = (cell: Cell): boolean => locks[cell] === WALKABLE || locks[cell] === own;
    const cells = flood.measure([first], (cell, from) => locks[cell] !== SOLID && isFree(from));
    budget.left -= WORK_OF_A_CELL * cells.length;
    const found: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      const stop = places[cell] - 1;
      if (stop === exit || (stop >= 0 && index > 0 && !isNeedless(cell, own)))
        found.push(stop, flood.movesTo(cell));
    }
    return Int32Array.from(found);
  }

  function movesWithGatesOpen(cells: readonly Cell[]): Int32Array {
    budget.left -= WORK_OF_A_CELL * flood.measure(cells, canStandOn).length;
    return movesToStops(flood, all);
  }

  const walksFrom = (stop: number): Int32Array => (walks[stop] ??= findWalks(all[stop].cell));
  return { all, goals: goals.length, tasks, start, exit, taskOf, walksFrom, movesWithGatesOpen };
}

/** What a flood has measured, as a lower bound for each stop. */
export function movesToStops(flood: Flood, stops: readonly Stop[]): Int32Array {
  return Int32Array.from(stops, ({ cell }) => (flood.reached[cell] ? flood.movesTo(cell) : 0));
}
