// The boards that a search of a puzzle without blocks has come to, each kept once with all that can be done on it.
import { boardKey, copyBoard, sizeOf, type Board } from '../../level/board.ts';
import { groupedBy } from '../../level/collections.ts';
import type { Cell, Level } from '../../level/level.ts';
import { optionsOn, perform, type Option } from '../../level/moves.ts';
import type { Budget } from '../search.ts';

/** What it costs to keep a board with its numbers, options and cells, and to make its key, in cells looked at. */
const WORK = { board: 400, number: 30, option: 40, cell: 0.5, key: 8 };

interface Branch {
  readonly option: Option;
  leadsTo?: Layer;
}

export interface Layer {
  readonly board: Board;
  /** For each cell, a mark that is the search's to set. */
  readonly seen: Uint8Array;
  readonly branches: Map<Cell, Branch[]>;
}

export class Layers {
  private readonly level: Level;
  private readonly budget: Budget;
  private readonly byKey = new Map<string, Layer>();

  constructor(level: Level, budget: Budget) {
    this.level = level;
    this.budget = budget;
  }

  of(board: Board): Layer {
    const { level, budget, byKey } = this;
    const key = boardKey(board);
    budget.left -= WORK.key * sizeOf(board);
    if (byKey.has(key)) return byKey.get(key)!;
    budget.left -= WORK.board + WORK.number * sizeOf(board) + WORK.cell * level.tiles.length;
    const all = optionsOn(level, board, () => true).map((option) => ({ option }));
    budget.left -= WORK.option * all.length;
    const branches = groupedBy(all, ({ option }) => option.from);
    const layer = { board, seen: new Uint8Array(level.tiles.length), branches };
    byKey.set(key, layer);
    return layer;
  }

  after({ board }: Layer, branch: Branch): Layer {
    if (branch.leadsTo) return branch.leadsTo;
    const next = copyBoard(board);
    perform(this.level, next, branch.option);
    return (branch.leadsTo = this.of(next));
  }
}

/** What happens on a cell whether the hero wants it or not. */
export function forcedAt({ branches }: Layer, at: Cell): Branch | undefined {
  return branches.get(at)?.find(({ option }) => option.deed.by === 'entering');
}
