// What the hero can do on the grid, gathered from the mechanics.
import type { Deed, Deeds } from '../mechanics/deeds.ts';
import parts from '../mechanics/generated/deeds.ts';
import { isBlocked, type Board } from './board.ts';
import { cellX, neighbour, NO_CELL, oncePerLevel, sideOf, SIDES, type Cell, type Level } from './level.ts';
import { allGatesShut, cellsAround, goalsOf, hasEnding } from './rules.ts';
import { wiringOf } from './wiring.ts';

const PARTS: readonly Deeds[] = Object.values(parts);
export const DEEDS = PARTS.flatMap(({ deeds }) => deeds);

/** A deed, the thing that it is done to, and where the hero stands. */
export interface Option {
  readonly deed: Deed;
  readonly cell: Cell;
  readonly from: Cell;
}

export function startingBoard(level: Level): Board {
  const open = allGatesShut(wiringOf(level));
  const board: Board = { open, goalsLeft: goalsOf(level), blocks: new Map(), taken: new Set(), smallKeys: 0 };
  for (const part of PARTS) part.start?.(level, board);
  return board;
}

/** For each cell, a bit for each side to which no step may go. Nothing if every step can be taken back. */
export const barredSidesOf = oncePerLevel((level): Uint8Array | undefined => {
  const [first, ...others] = PARTS.map((part) => part.barredSides?.(level)).filter(
    (sides) => sides !== undefined,
  );
  return others.reduce((all, sides) => all.map((bits, cell) => bits | sides[cell]), first);
});

export function isBarred(level: Level, from: Cell, side: number): boolean {
  return ((barredSidesOf(level)?.[from] ?? 0) & (1 << side)) !== 0;
}

/** Whether a move to a cell beside or across a corner cannot be walked back. A slanting one goes sideways first. */
export function isOneWayMove(level: Level, from: Cell, to: Cell): boolean {
  const corner = from + cellX(level, to) - cellX(level, from);
  const isFinal = (a: Cell, b: Cell): boolean => a !== b && isBarred(level, b, sideOf(level, b, a));
  return isFinal(from, corner) || isFinal(corner, to);
}

export function canStep(
  level: Level,
  board: Pick<Board, 'open' | 'blocks'>,
  from: Cell,
  side: number,
): boolean {
  return !isBlocked(wiringOf(level), board, neighbour(level, from, side)) && !isBarred(level, from, side);
}

/** For a flood: whether the hero can take a step, and then take it back. */
export function twoWaySteps(level: Level, board: Board): (cell: Cell, from: Cell) => boolean {
  const [wiring, barred] = [wiringOf(level), barredSidesOf(level)];
  return (cell, from) => {
    if (isBlocked(wiring, board, cell)) return false;
    if (!barred) return true;
    const side = sideOf(level, from, cell);
    return ((barred[from] >> side) & 1) === 0 && ((barred[cell] >> (side ^ 1)) & 1) === 0;
  };
}

export function cellsBeside(level: Level, cell: Cell): Cell[] {
  return SIDES.map((_, side) => neighbour(level, cell, side)).filter((next) => next !== NO_CELL);
}

export function isAllowed(level: Level, board: Board, { deed, cell, from }: Option): boolean {
  if (deed.by === 'pushing' && isBarred(level, from, sideOf(level, from, cell))) return false;
  return deed.allows?.(level, board, cell, from) ?? true;
}

/** All that can be done on a board from the cells that `standsOn` accepts. */
export function optionsOn(
  level: Level,
  board: Board,
  standsOn: (cell: Cell) => boolean,
  deeds = DEEDS,
): Option[] {
  const options: Option[] = [];
  for (const deed of deeds) {
    for (const cell of deed.cells(level, board)) {
      const places =
        deed.from === 'on' ? [cell] : (deed.from === 'beside' ? cellsBeside : cellsAround)(level, cell);
      for (const from of places) {
        if (standsOn(from) && isAllowed(level, board, { deed, cell, from }))
          options.push({ deed, cell, from });
      }
    }
  }
  return options;
}

/** Does it to the board, and gives the cell on which the hero then stands. */
export function perform(level: Level, board: Board, { deed, cell, from }: Option): Cell {
  deed.apply(level, board, cell, from);
  return deed.by === 'pushing' ? cell : from;
}

/** Does many things that only help, whose order therefore does not matter. */
export function performAll(level: Level, board: Board, options: readonly Option[]): void {
  for (const deed of DEEDS) {
    const own = options.filter((option) => option.deed === deed);
    if (!deed.applyToAll) for (const option of own) perform(level, board, option);
    else if (own.length > 0) deed.applyToAll(board, new Set(own.map(({ cell }) => cell)));
  }
}

export function isWon(level: Level, { goalsLeft }: Board, at: Cell): boolean {
  return goalsLeft.size === 0 && (level.exit === NO_CELL ? hasEnding(level) : at === level.exit);
}
