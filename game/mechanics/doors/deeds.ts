import type { Board } from '../../level/board.ts';
import { cellsWithRole, oncePerLevel, type Cell } from '../../level/level.ts';
import { isSolid } from '../../level/rules.ts';
import { wiringOf } from '../../level/wiring.ts';
import type { Deed, Deeds } from '../deeds.ts';

export const smallKeysOf = oncePerLevel((level) => cellsWithRole(level, 'small-key'));
export const doorsOf = oncePerLevel((level) => cellsWithRole(level, 'locked-door'));

function takeAll(board: Board, cells: ReadonlySet<Cell>): void {
  board.taken = new Set([...board.taken, ...cells]);
  board.smallKeys += cells.size;
}

export const TAKE_SMALL_KEY = {
  kind: 'small-key',
  by: 'entering',
  from: 'on',
  risk: 'helps',
  cells: (level, { taken }) => smallKeysOf(level).filter((cell) => !taken.has(cell)),
  apply: (_, board, cell) => takeAll(board, new Set([cell])),
  applyToAll: takeAll,
} satisfies Deed;

export const UNLOCK = {
  kind: 'locked-door',
  by: 'choice',
  from: 'beside',
  risk: 'final',
  cells: doorsOf,
  allows: (level, { smallKeys, open }, cell) => smallKeys > 0 && isSolid(wiringOf(level), open, cell),
  apply(level, board, cell) {
    board.open[wiringOf(level).locks[cell]] = 1;
    board.smallKeys--;
  },
} satisfies Deed;

export default { deeds: [TAKE_SMALL_KEY, UNLOCK] } satisfies Deeds;
