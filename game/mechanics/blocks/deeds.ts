import { isBlocked, setGoal, type Board } from '../../level/board.ts';
import {
  cellsWithRole,
  isSingleton,
  neighbour,
  roleAt,
  sideOf,
  tileAt,
  type Cell,
  type Level,
} from '../../level/level.ts';
import { ROLES } from '../../level/registry.ts';
import { wiringOf } from '../../level/wiring.ts';
import type { Deed, Deeds } from '../deeds.ts';

export function isSocket(level: Level, cell: Cell): boolean {
  const { role, on } = tileAt(level, cell);
  return (on ?? role) === 'socket';
}

/** Whether a block can be pushed onto a cell now. */
export function takesBlock(level: Level, board: Board, cell: Cell): boolean {
  if (isBlocked(wiringOf(level), board, cell)) return false;
  const role = roleAt(level, cell);
  // Of two exits or keys, the one that does not count is floor.
  if (isSingleton(role) && level[role] !== cell) return true;
  const { takesBlock: when, goal } = ROLES[role];
  if (when !== 'once-taken') return when === 'while-open';
  return goal ? !board.goalsLeft.has(cell) : board.taken.has(cell);
}

/** Where the block in a cell goes when it is pushed from a neighbour. */
export function cellBeyond(level: Level, cell: Cell, from: Cell): Cell {
  return neighbour(level, cell, sideOf(level, from, cell));
}

/** Takes note that a block has come to a cell or left it. */
function noteSocket(level: Level, board: Board, cell: Cell): void {
  if (!isSocket(level, cell)) return;
  const { triggerAt, circuits } = wiringOf(level);
  const circuit = triggerAt.get(cell)?.circuit;
  if (circuit === undefined) return setGoal(board, cell, board.blocks.has(cell));
  if (circuits[circuit].triggers.every((each) => each.role !== 'socket' || board.blocks.has(each.cell)))
    board.open[circuit] = 1;
}

export const PUSH = {
  kind: 'block',
  by: 'pushing',
  from: 'beside',
  risk: 'final',
  cells: (_, { blocks }) => blocks.keys(),
  allows: (level, board, cell, from) =>
    board.blocks.has(cell) && takesBlock(level, board, cellBeyond(level, cell, from)),
  apply(level, board, cell, from) {
    const to = cellBeyond(level, cell, from);
    const blocks = new Map(board.blocks).set(to, board.blocks.get(cell)!);
    blocks.delete(cell);
    board.blocks = blocks;
    noteSocket(level, board, cell);
    noteSocket(level, board, to);
  },
} satisfies Deed;

function start(level: Level, board: Board): void {
  board.blocks = new Map(Array.from(cellsWithRole(level, 'block'), (cell) => [cell, cell]));
  if (board.blocks.size === 0) return;
  for (const { triggers } of wiringOf(level).circuits) {
    const socket = triggers.find(({ role }) => role === 'socket');
    if (socket) noteSocket(level, board, socket.cell);
  }
}

export default { deeds: [PUSH], start } satisfies Deeds;
