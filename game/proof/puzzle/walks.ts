// Tries every way through a puzzle without blocks, the shortest first. A state is a board and a cell.
import { boardKey, copyBoard, sizeOf, type Board, type Situation } from '../../level/board.ts';
import { neighbour, type Cell, type Level } from '../../level/level.ts';
import { canStep, isWon, optionsOn, perform, type Option } from '../../level/moves.ts';
import { Trail } from './trail.ts';

/** What it costs to keep a state, and a board with its numbers, options and cells, in cells looked at. */
const WORK = { state: 8, board: 400, number: 30, option: 40, cell: 0.5 };

/** A board, and all that the search has learnt of it. */
export interface Layer {
  readonly board: Board;
  readonly seen: Uint8Array;
  readonly options: Map<Cell, { readonly option: Option; leadsTo?: Layer }[]>;
}

export interface Question {
  /** Whether this is the state that is looked for. `option` or else a step from `from` led to it. */
  isGoal(board: Board, at: Cell, from: Cell, option?: Option): boolean;
  /** Whether an earlier state makes this one pointless. */
  isCovered?(layer: Layer, at: Cell): boolean;
}

/** The shortest way to a state, false if there is none, or null if the budget ran out. */
export function shortestWay(
  level: Level,
  start: Situation,
  question: Question,
  budget: { left: number },
): Trail | false | null {
  const layers = new Map<string, Layer>();
  // The states, in order of their moves.
  const [cells, parents]: number[][] = [[], []];
  const layerAt: Layer[] = [];
  const optionTo = new Map<number, Option>();
  let found = -1;

  function layerOf(board: Board): Layer {
    const key = boardKey(board);
    budget.left -= WORK.state * sizeOf(board);
    if (layers.has(key)) return layers.get(key)!;
    budget.left -= WORK.board + WORK.number * sizeOf(board) + WORK.cell * level.tiles.length;
    const layer: Layer = { board, seen: new Uint8Array(level.tiles.length), options: new Map() };
    const options = optionsOn(level, board, () => true);
    budget.left -= WORK.option * options.length;
    for (const option of options)
      layer.options.set(option.from, [...(layer.options.get(option.from) ?? []), { option }]);
    layers.set(key, layer);
    return layer;
  }

  function after({ board }: Layer, option: Option): Layer {
    const next = copyBoard(board);
    perform(level, next, option);
    return layerOf(next);
  }

  /** Deeds cost no move, so what they lead to is visited at once. */
  function visit(layer: Layer, at: Cell, parent: number, option?: Option): void {
    if (layer.seen[at] || found >= 0) return;
    layer.seen[at] = 1;
    // The hero does not stay in a state with a forced deed, so that can stand for no other.
    const forced = forcedAt(layer, at);
    if (!forced && question.isCovered?.(layer, at)) return;
    const state = cells.push(at) - 1;
    parents.push(parent);
    layerAt.push(layer);
    if (option) optionTo.set(state, option);
    budget.left -= WORK.state;
    if (question.isGoal(layer.board, at, cells[parent] ?? at, option)) found = state;
    if (found >= 0 || isWon(level, layer.board, at)) return;
    for (const each of forced ? [forced] : (layer.options.get(at) ?? []))
      visit((each.leadsTo ??= after(layer, each.option)), at, state, each.option);
  }

  visit(layerOf(copyBoard(start.board)), start.at, -1);
  for (let state = 0; state < cells.length && found < 0; state++) {
    if (budget.left <= 0) return null;
    const [layer, at] = [layerAt[state], cells[state]];
    if (forcedAt(layer, at) || isWon(level, layer.board, at)) continue;
    for (let side = 0; side < 4; side++)
      if (canStep(level, layer.board, at, side)) visit(layer, neighbour(level, at, side), state);
  }
  if (found < 0) return false;

  const line: number[] = [];
  for (let state = found; state > 0; state = parents[state]) line.push(state);
  const trail = new Trail(level, start);
  for (const state of line.reverse()) {
    if (optionTo.has(state)) trail.perform(optionTo.get(state)!);
    else trail.stepTo(cells[state]);
  }
  return trail;
}

function forcedAt({ options }: Layer, at: Cell): { readonly option: Option; leadsTo?: Layer } | undefined {
  return options.get(at)?.find(({ option }) => option.deed.by === 'entering');
}
