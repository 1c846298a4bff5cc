// What a run has changed of its level. The simulation and the proof keep it alike, and change it by the same deeds.
import type { Cell } from './level.ts';
import { isSolid, type OpenCircuits } from './rules.ts';
import type { Wiring } from './wiring.ts';

/** Only `open` is changed in place. The rest is replaced, so copies share it. */
export interface Board {
  open: OpenCircuits;
  /** The cells that still keep the exit shut. */
  goalsLeft: ReadonlySet<Cell>;
  /** For each cell with a block, the cell that the block started on. */
  blocks: ReadonlyMap<Cell, Cell>;
  /** The cells of what has been picked up, but for goals. */
  taken: ReadonlySet<Cell>;
  /** How many the hero holds. */
  smallKeys: number;
}

/** Where a run stands. */
export interface Situation {
  readonly at: Cell;
  readonly board: Board;
}

export function copyBoard({ open, goalsLeft, blocks, taken, smallKeys }: Board): Board {
  return { open: open.slice(), goalsLeft, blocks, taken, smallKeys };
}

export function isBlocked(
  wiring: Wiring,
  { open, blocks }: Pick<Board, 'open' | 'blocks'>,
  cell: Cell,
): boolean {
  return isSolid(wiring, open, cell) || (blocks.size > 0 && blocks.has(cell));
}

export function setGoal(board: Board, goal: Cell, isMet: boolean): void {
  const left = new Set(board.goalsLeft);
  if (isMet) left.delete(goal);
  else left.add(goal);
  board.goalsLeft = left;
}

function cellsKey(cells: Iterable<Cell>): string {
  return Int32Array.from(cells).sort().join();
}

/** The same text for boards that differ only in their goals, or in which block is which. */
export function layoutKey({ open, blocks, taken }: Board): string {
  return `${open.join('')};${cellsKey(blocks.keys())};${cellsKey(taken)}`;
}

export function boardKey(board: Board): string {
  return `${layoutKey(board)};${cellsKey(board.goalsLeft)}`;
}

/** About how many steps it takes to copy a board, or to make its key. */
export function sizeOf({ open, goalsLeft, blocks, taken }: Board): number {
  return open.length + goalsLeft.size + blocks.size + taken.size;
}
