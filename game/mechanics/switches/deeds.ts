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

/** For each cell, the nearest switch in reach, or else the first in reading order. */
const nearestSwitchesOf = oncePerLevel((level): Int32Array => {
  const nearest = new Int32Array(level.tiles.length).fill(NO_CELL);
  const distance = (cell: Cell, from: Cell): number =>
    Math.abs(cellX(level, cell) - cellX(level, from)) + Math.abs(cellY(level, cell) - cellY(level, from));
  for (const cell of switchesOf(level)) {
    for (const from of cellsAround(level, cell))
      if (nearest[from] === NO_CELL || distance(cell, from) < distance(nearest[from], from))
        nearest[from] = cell;
  }
  return nearest;
});

/** The switch that Use works from a cell, or `NO_CELL`. */
export function switchFrom(level: Level, from: Cell): Cell {
  return nearestSwitchesOf(level)[from];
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
