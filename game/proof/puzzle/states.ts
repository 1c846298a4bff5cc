// Every state of a puzzle without blocks, with its goals left out. A goal bars no way, so twenty coins add no state.
import { copyBoard, type Situation } from '../../level/board.ts';
import { neighbour, type Cell, type Level } from '../../level/level.ts';
import { canStep, type Option } from '../../level/moves.ts';
import { UNREACHED } from '../search.ts';
import { forcedAt, Layers, type Layer } from './layers.ts';

/** What it costs to keep a state, in cells looked at. */
const WORK_OF_A_STATE = 120;

/** A deed, or else a move. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly option?: Option;
}

/** The start is state 0. */
export interface States {
  readonly cells: readonly Cell[];
  readonly edges: readonly (readonly Edge[])[];
}

/** Nothing if the budget runs out. */
export function statesFrom(level: Level, start: Situation, budget: { left: number }): States | undefined {
  const layers = new Layers(level, budget);
  const numbers = new Map<Layer, Map<Cell, number>>();
  const cells: Cell[] = [];
  const layerAt: Layer[] = [];
  function stateOf(layer: Layer, at: Cell): number {
    const known = numbers.get(layer) ?? numbers.set(layer, new Map()).get(layer)!;
    if (!known.has(at)) {
      known.set(at, cells.push(at) - 1);
      layerAt.push(layer);
      budget.left -= WORK_OF_A_STATE;
    }
    return known.get(at)!;
  }

  const edges: Edge[][] = [];
  stateOf(layers.of({ ...copyBoard(start.board), goalsLeft: new Set() }), start.at);
  for (let from = 0; from < cells.length; from++) {
    if (budget.left <= 0) return undefined;
    const [layer, at] = [layerAt[from], cells[from]];
    const forced = forcedAt(layer, at);
    edges[from] = (forced ? [forced] : (layer.branches.get(at) ?? [])).map((branch) => ({
      from,
      to: stateOf(layers.after(layer, branch), at),
      option: branch.option,
    }));
    for (let side = 0; side < 4 && !forced; side++)
      if (canStep(level, layer.board, at, side))
        edges[from].push({ from, to: stateOf(layer, neighbour(level, at, side)) });
  }
  return { cells, edges };
}

/** For each state, the fewest moves to it from one of them, and the last edge of that way. */
export function spreadFrom({ edges }: States, first: number): { moves: Int32Array; last: Edge[] } {
  const moves = new Int32Array(edges.length).fill(UNREACHED);
  const last = new Array<Edge>(edges.length);
  moves[first] = 0;
  for (let ring = [first]; ring.length > 0;) {
    const next: number[] = [];
    for (const from of ring) {
      for (const edge of edges[from]) {
        const total = moves[from] + (edge.option ? 0 : 1);
        if (total >= moves[edge.to]) continue;
        moves[edge.to] = total;
        last[edge.to] = edge;
        (edge.option ? ring : next).push(edge.to);
      }
    }
    ring = next;
  }
  return { moves, last };
}
