// The changes to a map that might let the hero get further than it does.
import { neighbour, NO_CELL, roleAt, type Cell, type Level } from '../../../game/level/level.ts';
import { cellsBeside } from '../../../game/level/moves.ts';
import { firingCells, triggersFiredFrom } from '../../../game/level/rules.ts';
import { SOLID, wiringOf } from '../../../game/level/wiring.ts';
import type { Exploration } from '../../../game/proof/explore.ts';
import { regionsOf } from '../../../game/proof/flood.ts';
import { Search } from '../../../game/proof/search.ts';

/** Turns solid cells into floor. */
interface Opening {
  readonly kind: 'prop' | 'wall';
  /** From the hero's side on. */
  readonly cells: readonly Cell[];
  /** How wide the floor is before or behind it, whichever is wider. A slip is likelier in a corridor than in a hall. */
  readonly width: number;
  /** Whether it is one wall across the end of a corridor, which would lead on without it. */
  readonly isPlug: boolean;
}

/** Gives a shut gate a trigger that the hero can get at. */
export interface Unlocking {
  readonly kind: 'trigger';
  readonly circuit: number;
}

export type Repair = Opening | Unlocking;

const SIDES = [0, 1, 2, 3];
/** Floor that is wider than this is no corridor. */
export const CORRIDOR_WIDTH = 4;
/** A straight way is looked for through no more solid cells than this. */
const THICKEST = 3;
/** What passing a solid cell costs, in steps on the floor. */
const TOLL = { prop: 100, wall: 2000 };

/** Compares by the first number that differs. */
export function byRank(a: readonly number[], b: readonly number[]): number {
  return a.map((part, index) => part - b[index]).find(Boolean) ?? 0;
}

function openingOf(level: Level, cells: readonly Cell[], width: number, isPlug = false): Opening {
  const kind = cells.some((cell) => roleAt(level, cell) === 'wall') ? 'wall' : 'prop';
  return { kind, cells, width, isPlug };
}

/** Numbers each room and each gate from 1, and notes those that hold a target or touch a gate. */
function roomsOf(level: Level, targets: readonly Cell[]): { roomAt: Int32Array; matter: Set<number> } {
  const { locks, panels } = wiringOf(level);
  const roomAt = new Int32Array(locks.length);
  const matter = new Set<number>();
  for (const cells of regionsOf(level, (cell, from) => locks[cell] !== SOLID && locks[cell] === locks[from]))
    for (const cell of cells) roomAt[cell] = cells[0] + 1;
  for (const cell of panels.flatMap(({ cells }) => cells)) {
    matter.add(roomAt[cell]);
    for (const side of SIDES) matter.add(roomAt[neighbour(level, cell, side)]);
  }
  for (const cell of targets) matter.add(roomAt[cell]);
  return { roomAt, matter };
}

/** The floor that lies side by side with a cell, across the way that leaves it by `side`. It stops past a corridor's width. */
function crossSection(level: Level, cell: Cell, side: number, isBound: (cell: Cell) => boolean): Cell[] {
  const cells = [cell];
  for (const across of side < 2 ? [2, 3] : [0, 1]) {
    let next = neighbour(level, cell, across);
    while (next !== NO_CELL && !isBound(next) && cells.length <= CORRIDOR_WIDTH) {
      cells.push(next);
      next = neighbour(level, next, across);
    }
  }
  return cells;
}

/** Whether a wall is one cell thick across the whole end of a corridor. A niche that is one cell deep is no corridor. */
function plugsCorridor(level: Level, wall: Cell, side: number): boolean {
  const isWall = (cell: Cell): boolean => cell === NO_CELL || roleAt(level, cell) === 'wall';
  const across = (cell: Cell): Cell[] => crossSection(level, cell, side, isWall);
  const isNarrow = (cell: Cell): boolean => !isWall(cell) && across(cell).length < CORRIDOR_WIDTH;
  const endsCorridor = (back: number, ahead: number): boolean => {
    const end = neighbour(level, wall, back);
    const isThin = (cell: Cell): boolean => {
      const next = neighbour(level, cell, ahead);
      return isWall(next) && !isWall(neighbour(level, next, ahead));
    };
    const goesOn = isNarrow(neighbour(level, end, back)) || isNarrow(neighbour(level, wall, ahead));
    return isNarrow(end) && goesOn && across(end).every(isThin);
  };
  return isWall(wall) && (endsCorridor(side, side ^ 1) || endsCorridor(side ^ 1, side));
}

/** For each reached room and each room or lever beyond it, the smallest straight opening between the two. Best first. */
export function straightOpenings(
  level: Level,
  { reached, open }: Exploration,
  targets: readonly Cell[],
): Opening[] {
  const { locks, triggerAt } = wiringOf(level);
  const besideLever = new Set(
    targets.flatMap((cell) => (triggerAt.has(cell) ? firingCells(level, triggerAt.get(cell)!) : [])),
  );
  const { roomAt, matter } = roomsOf(level, [...targets, ...besideLever]);
  const best = new Map<string, { opening: Opening; rank: number[] }>();
  const offer = (from: Cell, to: Cell, cells: Cell[], width: number, isPlug = false): void => {
    const opening = openingOf(level, [...cells], width, isPlug);
    const key = `${roomAt[from]} ${roomAt[to]} ${opening.kind}`;
    const known = best.get(key);
    const breadth = opening.kind === 'wall' ? width : Number(width > CORRIDOR_WIDTH);
    // The opening that the hero comes to last cuts the least off the way.
    const rank = [cells.length, Number(!isPlug), breadth, -reached[from]];
    if (!known || byRank(rank, known.rank) < 0) best.set(key, { opening, rank });
  };
  const isSolid = (cell: Cell): boolean => locks[cell] === SOLID;
  const isWall = (cell: Cell): boolean => roleAt(level, cell) === 'wall';
  const widthAt = (cell: Cell, side: number, isBound = isSolid): number =>
    crossSection(level, cell, side, isBound).length;
  const dig = (from: Cell, side: number): void => {
    const cells: Cell[] = [];
    for (let cell = neighbour(level, from, side); isSolid(cell); cell = neighbour(level, cell, side)) {
      if (cells.push(cell) > THICKEST) return;
      if (besideLever.has(cell))
        for (const lever of triggersFiredFrom(level, cell))
          if (!open[lever.circuit]) offer(from, lever.cell, cells, widthAt(from, side));
      for (const onward of SIDES) {
        const to = neighbour(level, cell, onward);
        if (!open[locks[to]] || reached[to] || !matter.has(roomAt[to])) continue;
        const doorway = isWall(cell) ? Infinity : widthAt(cell, side, isWall);
        const width = Math.min(doorway, Math.max(widthAt(from, side), widthAt(to, onward)));
        offer(
          from,
          to,
          cells,
          width,
          to === neighbour(level, cells[0], side) && plugsCorridor(level, cell, side),
        );
      }
    }
  };
  for (let from = 0; from < reached.length; from++)
    if (reached[from]) for (const side of SIDES) dig(from, side);
  return [...best.values()].sort((a, b) => byRank(a.rank, b.rank)).map(({ opening }) => opening);
}

/** For each target, the fewest solid cells on any way to it, were every gate open. Props go before walls. */
export function windingOpenings(level: Level, { reached }: Exploration, targets: readonly Cell[]): Opening[] {
  const { locks } = wiringOf(level);
  const tollOf = (cell: Cell): number =>
    locks[cell] !== SOLID ? 1 : roleAt(level, cell) === 'wall' ? TOLL.wall : TOLL.prop;
  const expand = (cell: Cell, cost: number): void => {
    for (const side of SIDES) {
      const next = neighbour(level, cell, side);
      if (next !== NO_CELL) search.offer(next, cost + tollOf(next));
    }
  };
  const graph = { places: locks.length, dearestStep: TOLL.wall, expand };
  const search: Search = new Search(graph, { left: Infinity });
  for (let cell = 0; cell < reached.length; cell++) if (reached[cell]) search.offer(cell, 0);
  const cameFrom = (cell: Cell): Cell =>
    cellsBeside(level, cell).find((last) => search.costs[last] === search.costOf(cell) - tollOf(cell))!;
  return targets.flatMap((target) => {
    const cells: Cell[] = [];
    search.costOf(target);
    for (let cell = target; !reached[cell]; cell = cameFrom(cell))
      if (locks[cell] === SOLID) cells.push(cell);
    return cells.length > 0 ? openingOf(level, cells.reverse(), Infinity) : [];
  });
}

/** One for each circuit with a shut gate that the hero comes to. */
export function unlockings(level: Level, { open, cameFrom }: Exploration): Unlocking[] {
  const met = wiringOf(level).panels.filter(
    ({ circuit, cells }) => !open[circuit] && cells.some((cell) => cameFrom[cell] !== NO_CELL),
  );
  return [...new Set(met.map(({ circuit }) => circuit))].map((circuit) => ({ kind: 'trigger', circuit }));
}
