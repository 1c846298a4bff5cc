import { groupedBy } from './collections.ts';
import type { Registry, Role, Tile } from './tile.ts';

/** A place on the map, as `y * width + x`. Ascending cells are in reading order. */
export type Cell = number;

export const NO_CELL: Cell = -1;

/** The cells of a map. */
export interface Grid {
  readonly registry: Registry;
  readonly width: number;
  readonly height: number;
  /** For each cell, an index into `registry.tiles`. */
  readonly tiles: Uint8Array;
  /** For each cell, the number typed after its glyph, or 0. */
  readonly digits: Uint16Array;
}

/** A grid that never changes, with its one-of-a-kind cells found. Each is `NO_CELL` when absent. */
export interface Level extends Grid {
  readonly start: Cell;
  readonly exit: Cell;
  readonly key: Cell;
  readonly boss: Cell;
}

/** A rectangle of cells. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Roles of which only the last in reading order counts. */
export const SINGLETON_ROLES = ['start', 'exit', 'key', 'boss'] as const satisfies readonly Role[];

export function isSingleton(role: Role): role is (typeof SINGLETON_ROLES)[number] {
  return SINGLETON_ROLES.some((singleton) => singleton === role);
}

/** Takes the grid's arrays over: do not write to them afterwards. */
export function createLevel(grid: Grid): Level {
  const { registry, width, height, tiles, digits } = grid;
  const [start, exit, key, boss] = SINGLETON_ROLES.map((role) =>
    registry.byRole[role].reduce((last, { index }) => Math.max(last, tiles.lastIndexOf(index)), NO_CELL),
  );
  return { registry, width, height, tiles, digits, start, exit, key, boss };
}

export function tileAt(grid: Grid, cell: Cell): Tile {
  return grid.registry.tiles[grid.tiles[cell]];
}

export function roleAt(grid: Grid, cell: Cell): Role {
  return tileAt(grid, cell).role;
}

/** From 1. A missing or out-of-range variant means 1. */
export function variantAt(grid: Grid, cell: Cell): number {
  const digits = grid.digits[cell];
  return digits >= 1 && digits <= tileAt(grid, cell).variants ? digits : 1;
}

export function cellX(grid: Grid, cell: Cell): number {
  return cell % grid.width;
}

export function cellY(grid: Grid, cell: Cell): number {
  return Math.floor(cell / grid.width);
}

/** `NO_CELL` outside the map. */
export function cellAt(grid: Grid, x: number, y: number): Cell {
  return x < 0 || y < 0 || x >= grid.width || y >= grid.height ? NO_CELL : y * grid.width + x;
}

/** A side is an index into this: the order in which the desktop game walks them. `side ^ 1` is the opposite one. */
export const SIDES = ['down', 'up', 'right', 'left'] as const;

/** The side of `from` on which a neighbour lies, or -1. */
export function sideOf(grid: Grid, from: Cell, to: Cell): number {
  return to - from === grid.width
    ? 0
    : from - to === grid.width
      ? 1
      : to - from === 1
        ? 2
        : from - to === 1
          ? 3
          : -1;
}

/** The cell on one of the four sides. */
export function neighbour(grid: Grid, cell: Cell, side: number): Cell {
  const { width } = grid;
  if (side === 0) return cell + width < grid.tiles.length ? cell + width : NO_CELL;
  if (side === 1) return cell >= width ? cell - width : NO_CELL;
  if (side === 2) return (cell + 1) % width !== 0 ? cell + 1 : NO_CELL;
  return cell % width !== 0 ? cell - 1 : NO_CELL;
}

/** Every cell with one of the roles, on top or underneath, in reading order. */
export function cellsWithRole(grid: Grid, ...roles: Role[]): Int32Array {
  const { tiles } = grid;
  const cells: Cell[] = [];
  const { byRole } = grid.registry;
  const wanted = roles.length === 1 ? byRole[roles[0]] : [...new Set(roles.flatMap((role) => byRole[role]))];
  for (const { index } of wanted) {
    for (let cell = tiles.indexOf(index); cell !== -1; cell = tiles.indexOf(index, cell + 1))
      cells.push(cell);
  }
  return wanted.length > 1 ? new Int32Array(cells).sort() : new Int32Array(cells);
}

/** The cells of a role by their number, which is 0 for those without. */
export function byNumber(level: Level, role: Role): Map<number, Cell[]> {
  return groupedBy(cellsWithRole(level, role), (cell) => level.digits[cell]);
}

const RESULTS = Symbol('results');
let resultCount = 0;

/**
 * Wraps a function of a level so that it runs once for each level, which is safe as levels never change.
 * The result hangs on the level, hidden from copies. In a `WeakMap` it would outlive the level until a full collection.
 */
export function oncePerLevel<T>(compute: (level: Level) => T): (level: Level) => T {
  const slot = resultCount++;
  return (level: Level & { [RESULTS]?: { value: T }[] }) => {
    const results = level[RESULTS] ?? Object.defineProperty(level, RESULTS, { value: [] })[RESULTS]!;
    return (results[slot] ??= { value: compute(level) }).value;
  };
}
