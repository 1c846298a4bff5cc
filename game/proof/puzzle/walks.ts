// Tries every way through a puzzle without blocks, the shortest first. A state is a board and a cell.
import { copyBoard, type Board, type Situation } from '../../level/board.ts';
import { neighbour, type Cell, type Level } from '../../level/level.ts';
import { canStep, isWon, type Option } from '../../level/moves.ts';
import type { Budget } from '../search.ts';
import { forcedAt, Layers, type Layer } from './layers.ts';
import { Trail } from './trail.ts';

/** What it costs to keep a state, in cells looked at. */
const WORK_OF_A_STATE = 8;

export interface Question {
  /** Whether this is the state that is looked for. `option` or else a step from `from` led to it. */
  isGoal(board: Board, at: Cell, from: Cell, option?: Option): boolean;
  /** Whether an earlier state makes this one pointless. */
  isCovered?(layer: Layer, at: Cell): boolean;
  /** Whether goals are left out of the boards, so that no state is won. */
  readonly hasOtherGoals?: boolean;
}

/** The shortest way to a state, false if there is none, or null if the budget ran out. */
export function shortestWay(
  level: Level,
  start: Situation,
  question: Question,
  budget: Budget,
): Trail | false | null {
  const layers = new Layers(level, budget);
  // The states, in order of their moves.
  const [cells, parents]: number[][] = [[], []];
  const layerAt: Layer[] = [];
  const optionTo = new Map<number, Option>();
  let found = -1;
  const isOver = ({ board }: Layer, at: Cell): boolean => !question.hasOtherGoals && isWon(level, board, at);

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
    budget.left -= WORK_OF_A_STATE;
    if (question.isGoal(layer.board, at, cells[parent] ?? at, option)) found = state;
    if (found >= 0 || isOver(layer, at)) return;
    for (const each of forced ? [forced] : (layer.branches.get(at) ?? []))
      visit(layers.after(layer, each), at, state, each.option);
  }

  visit(layers.of(copyBoard(start.board)), start.at, -1);
  for (let state = 0; state < cells.length && found < 0; state++) {
    if (budget.left <= 0) return null;
    const [layer, at] = [layerAt[state], cells[state]];
    if (forcedAt(layer, at) || isOver(layer, at)) continue;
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
