// What a mechanic's `deeds.ts` gives, if it has one: its rules on the grid, which the search tries and a run obeys.
import { setGoal, type Board } from '../level/board.ts';
import { roleAt, type Cell, type Level } from '../level/level.ts';
import type { RoleWith } from '../level/registry.ts';

/** Something that the hero does to the thing in a cell. */
export interface Deed {
  readonly kind: RoleWith<'verb'>;
  /** `entering` happens whether the hero wants it or not. `pushing` is a move into the thing's cell. */
  readonly by: 'entering' | 'choice' | 'pushing';
  /** Where the hero stands: on the cell, on one of its sides, or on any of the nine. */
  readonly from: 'on' | 'beside' | 'around';
  /** A deed that `helps` can never shut a way, and one that is `undoable` can be taken back at once. */
  readonly risk: 'helps' | 'undoable' | 'final';
  /** The things to which it may still be done. */
  cells(level: Level, board: Board): Iterable<Cell>;
  allows?(level: Level, board: Board, cell: Cell, from: Cell): boolean;
  apply(level: Level, board: Board, cell: Cell, from: Cell): void;
  /** The same for many things at the cost of one, so that a hall of coins is cheap to search. */
  applyToAll?(board: Board, cells: ReadonlySet<Cell>): void;
}

export interface Deeds {
  readonly deeds: readonly Deed[];
  /** Sets its part of the board up for the start of a run. */
  start?(level: Level, board: Board): void;
  /** For each cell, a bit for each side to which no step may go. Nothing if the level has no such cell. */
  barredSides?(level: Level): Uint8Array | undefined;
}

/** The deed of a goal that is met by entering its cell. */
export function reachGoal(kind: RoleWith<'goal'>): Deed {
  return {
    kind,
    by: 'entering',
    from: 'on',
    risk: 'helps',
    cells: (level, { goalsLeft }) => [...goalsLeft].filter((cell) => roleAt(level, cell) === kind),
    apply: (_, board, cell) => setGoal(board, cell, true),
    applyToAll(board, cells) {
      board.goalsLeft = new Set([...board.goalsLeft].filter((cell) => !cells.has(cell)));
    },
  };
}
