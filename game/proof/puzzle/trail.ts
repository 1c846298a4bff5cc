// A way through a puzzle, as the cells walked and the things done.
import { copyBoard, type Board, type Situation } from '../../level/board.ts';
import { groupedBy } from '../../level/collections.ts';
import { NO_CELL, roleAt, sideOf, type Cell, type Level } from '../../level/level.ts';
import { isBarred, isWon, perform, performAll, twoWaySteps, type Option } from '../../level/moves.ts';
import { SOLID, wiringOf } from '../../level/wiring.ts';
import { Flood } from '../flood.ts';
import type { Step } from '../reach.ts';

interface TimedStep extends Step {
  /** How many moves are made before it, so that `path[move]` is its `from`. */
  readonly move: number;
}

export interface Way {
  /** Every cell that the hero stands on, from the first. */
  readonly path: readonly Cell[];
  readonly steps: readonly TimedStep[];
}

/** Plays deeds out on a board of its own, and writes the way down. */
export class Trail implements Way {
  readonly path: Cell[];
  readonly steps: TimedStep[] = [];
  readonly board: Board;
  private readonly level: Level;
  private flood?: Flood;

  constructor(level: Level, { at, board }: Situation) {
    this.level = level;
    this.board = copyBoard(board);
    this.path = [at];
  }

  get at(): Cell {
    return this.path.at(-1)!;
  }

  /** One move. It is a step of the way too if there is no going back, unless it only goes on along arrows. */
  stepTo(cell: Cell): void {
    const { level, at, path, steps } = this;
    path.push(cell);
    if (!isBarred(level, cell, sideOf(level, cell, at))) return;
    const arrow = roleAt(level, cell) === 'one-way' ? cell : at;
    const last = steps.at(-1);
    const goesOn = last?.kind === 'one-way' && last.move === path.length - 2;
    if (goesOn) steps.pop();
    steps.push({ kind: 'one-way', cell: goesOn ? last.cell : arrow, from: cell, move: path.length - 1 });
  }

  /** Walks to the nearest of some cells, by steps that can be taken back. One of them must be in reach. */
  walkToNearest(isGoal: (cell: Cell) => boolean): void {
    if (isGoal(this.at)) return;
    this.flood ??= new Flood(this.level);
    const { path } = this.flood.seek(this.at, twoWaySteps(this.level, this.board), isGoal);
    for (const cell of path.subarray(1)) this.path.push(cell);
  }

  perform(option: Option): void {
    const { level, board, path } = this;
    const { deed, cell, from } = option;
    const before = board.open.slice();
    const to = perform(level, board, option);
    const circuit = deed.by === 'choice' ? before.findIndex((was, each) => was !== board.open[each]) : -1;
    const sets = circuit < 0 ? undefined : { circuit, open: board.open[circuit] };
    this.steps.push({ kind: deed.kind, cell, from, move: path.length - 1, ...(sets && { sets }) });
    if (to !== from) path.push(to);
  }

  /** Does things that only help, all in reach, until they are done or the level is won. */
  doNearestFirst(round: readonly Option[]): void {
    const { level, board } = this;
    const { triggerAt } = wiringOf(level);
    const byPlace = groupedBy(round, ({ from }) => from);
    const circuitOf = ({ cell }: Option): number => triggerAt.get(cell)?.circuit ?? SOLID;
    const isDue = (option: Option): boolean => !board.open[circuitOf(option)];
    const pickups = round.filter(({ deed }) => deed.applyToAll);
    let left = pickups.length + new Set(round.filter(({ deed }) => !deed.applyToAll).map(circuitOf)).size;
    let goalsLeft = board.goalsLeft.size;
    while (left > 0 && (goalsLeft > 0 || level.exit !== NO_CELL) && !isWon(level, board, this.at)) {
      this.walkToNearest((cell) => byPlace.get(cell)?.some(isDue) ?? false);
      for (const option of byPlace.get(this.at)!) {
        if (!isDue(option)) continue;
        const { deed, cell, from } = option;
        if (deed.applyToAll) this.steps.push({ kind: deed.kind, cell, from, move: this.path.length - 1 });
        else this.perform(option);
        if (deed.applyToAll && board.goalsLeft.has(cell)) goalsLeft--;
        left--;
      }
      byPlace.delete(this.at);
    }
    performAll(level, board, pickups);
  }

  /** Ends a way that wins. */
  leave(): this {
    const { exit } = this.level;
    if (exit === NO_CELL) return this;
    this.walkToNearest((cell) => cell === exit);
    this.steps.push({ kind: 'exit', cell: exit, from: exit, move: this.path.length - 1 });
    return this;
  }
}
