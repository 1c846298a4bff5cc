import type { Board } from '../../level/board.ts';
import {
  cellsWithRole,
  cellX,
  cellY,
  NO_CELL,
  oncePerLevel,
  roleAt,
  type Cell,
  type Level,
} from '../../level/level.ts';
import { cellsAround } from '../../level/rules.ts';
import { wiringOf, type Barrier } from '../../level/wiring.ts';
import type { Deed, Deeds } from '../deeds.ts';

export const switchesOf = oncePerLevel((level) => cellsWithRole(level, 'switch'));
export const shuttersOf = oncePerLevel((level) =>
  wiringOf(level).barriers.filter(({ role }) => role === 'shutter'),
);

/** The shutters that a switch flips: those that start up, and those that start down. */
export function shuttersFlippedBy(level: Level, cell: Cell): Barrier[] {
  return shuttersOf(level).filter(({ pair }) => pair === level.digits[cell]);
}

/** The switch that Use works from a cell: the nearest in reach, or `NO_CELL`. */
export function switchFrom(level: Level, from: Cell): Cell {
  const distance = (cell: Cell): number =>
    Math.abs(cellX(level, cell) - cellX(level, from)) + Math.abs(cellY(level, cell) - cellY(level, from));
  const near = cellsAround(level, from).filter((cell) => roleAt(level, cell) === 'switch');
  return near.sort((a, b) => distance(a) - distance(b) || a - b).at(0) ?? NO_CELL;
}

/** Whether the hero or a block is on a shutter that would rise. */
function isJammed(level: Level, { blocks }: Board, cell: Cell, from: Cell): boolean {
  const isFlipped = (under: Cell): boolean =>
    roleAt(level, under) === 'shutter' && level.digits[under] === level.digits[cell];
  return isFlipped(from) || [...blocks.keys()].some(isFlipped);
}

export const FLIP = {
  kind: 'switch',
  by: 'choice',
  from: 'around',
  risk: 'undoable',
  cells: switchesOf,
  allows: (level, board, cell, from) =>
    switchFrom(level, from) === cell && !isJammed(level, board, cell, from),
  apply(level, { open }, cell) {
    for (const { circuit } of shuttersFlippedBy(level, cell)) open[circuit] ^= 1;
  },
} satisfies Deed;

export default { deeds: [FLIP] } satisfies Deeds;
