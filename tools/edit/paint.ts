import { flood } from '../../game/proof/flood.ts';
import {
  cellAt,
  cellsWithRole,
  createLevel,
  isSingleton,
  roleAt,
  tileAt,
  type Cell,
  type Grid,
  type Level,
} from '../../game/level/level.ts';
import { markOutside } from '../../game/level/outside.ts';
import { MAX_PAIR, type Registry, type Tile } from '../../game/level/registry.ts';
import { borderCells, isOnBorder, pointOf } from './shapes.ts';

/** What is painted into a cell. */
export interface Brush {
  readonly tile: Tile;
  /** Its variant or pair number, or 0. */
  readonly digits: number;
}

export function plainBrush(tile: Tile): Brush {
  return { tile, digits: 0 };
}

/** What may follow a tile's glyph. The first variant is written with no digit. */
export function digitsOf(tile: Tile): number[] {
  if (tile.digits === 'pair') return Array.from({ length: MAX_PAIR + 1 }, (_, pair) => pair);
  if (tile.digits === 'none') return [0];
  return Array.from({ length: tile.variants }, (_, index) => index && index + 1);
}

export function brushAt(grid: Grid, cell: Cell): Brush {
  return { tile: tileAt(grid, cell), digits: grid.digits[cell] };
}

export function put(grid: Grid, cell: Cell, brush: Brush): void {
  grid.tiles[cell] = brush.tile.index;
  grid.digits[cell] = brush.digits;
}

export function holds(grid: Grid, cell: Cell, brush: Brush): boolean {
  return grid.tiles[cell] === brush.tile.index && grid.digits[cell] === brush.digits;
}

export function filledGrid(like: Pick<Grid, 'registry'>, width: number, height: number): Grid {
  const { registry } = like;
  const tiles = new Uint8Array(width * height).fill(registry.floor.index);
  return { registry, width, height, tiles, digits: new Uint16Array(tiles.length) };
}

export function sameCells(a: Grid, b: Grid): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  for (let cell = 0; cell < a.tiles.length; cell++) {
    if (a.tiles[cell] !== b.tiles[cell] || a.digits[cell] !== b.digits[cell]) return false;
  }
  return true;
}

/** Lets `change` write to a copy. Gives back the same level if nothing changed, so that no undo step is empty. */
export function edited(level: Level, change: (copy: Grid) => void): Level {
  const copy = { ...level, tiles: level.tiles.slice(), digits: level.digits.slice() };
  change(copy);
  markOutside(copy);
  return sameCells(level, copy) ? level : createLevel(copy);
}

/** Takes away what a cell holds. An exit that was set in the border leaves wall, and not a hole. */
export function vacate(grid: Grid, cell: Cell): void {
  const wasDoorway = roleAt(grid, cell) === 'exit' && isOnBorder(grid, pointOf(grid, cell));
  put(grid, cell, plainBrush(wasDoorway ? grid.registry.wall : grid.registry.floor));
}

/** Like `vacate`, but what it stood on stays, as a socket does. */
function takeOff(grid: Grid, cell: Cell): void {
  const { on } = tileAt(grid, cell);
  const under = on && grid.registry.tiles.find(({ role }) => role === on);
  if (under) grid.tiles[cell] = under.index;
  else vacate(grid, cell);
}

/** A block that is painted onto a socket stands on it, where the pack has a tile for the two. */
function stacker({ tiles }: Registry, brush: Brush): (grid: Grid, cell: Cell) => Brush {
  const stacked = tiles.map((under) =>
    tiles.find(
      ({ role, on }) => !brush.tile.on && role === brush.tile.role && on === (under.on ?? under.role),
    ),
  );
  return (grid, cell) => {
    const tile = stacked[grid.tiles[cell]];
    return tile ? { tile, digits: grid.digits[cell] } : brush;
  };
}

/** Like `put`, but a start, exit, key or boss moves here from wherever it stood. */
export function place(grid: Grid, cell: Cell, brush: Brush): void {
  if (isSingleton(brush.tile.role)) {
    for (const old of cellsWithRole(grid, brush.tile.role)) takeOff(grid, old);
  }
  put(grid, cell, brush);
}

/** A one-of-a-kind tile goes only into the last of the cells. */
export function paint(level: Level, cells: ArrayLike<Cell>, brush: Brush): Level {
  const first = isSingleton(brush.tile.role) ? Math.max(0, cells.length - 1) : 0;
  const brushFor = stacker(level.registry, brush);
  return edited(level, (grid) => {
    for (let index = first; index < cells.length; index++)
      place(grid, cells[index], brushFor(level, cells[index]));
  });
}

/** Paints the cell and all that are joined to it and hold the same. */
export function floodFill(level: Level, from: Cell, brush: Brush): Level {
  if (isSingleton(brush.tile.role)) return paint(level, [from], brush);
  const target = brushAt(level, from);
  const region = flood(level, from, (cell) => holds(level, cell, target));
  return paint(level, region, brush);
}

/** Walls the outermost cells, but for an exit there. */
export function wallBorder(level: Level): Level {
  const open = borderCells(level).filter((cell) => !['wall', 'exit'].includes(roleAt(level, cell)));
  return paint(level, open, plainBrush(level.registry.wall));
}

const STARTER_WIDTH = 16;
const STARTER_HEIGHT = 11;

/** A small room that can already be won, made of whichever tiles the registry has for the parts. */
export function starterLevel(registry: Registry): Level {
  const room = wallBorder(createLevel(filledGrid({ registry }, STARTER_WIDTH, STARTER_HEIGHT)));
  const middle = Math.floor(STARTER_HEIGHT / 2);
  return edited(room, (grid) => {
    const add = (x: number, y: number, wanted: (tile: Tile) => boolean): void => {
      const tile = registry.tiles.find(wanted);
      if (tile) put(grid, cellAt(grid, x, y), plainBrush(tile));
    };
    add(2, middle, ({ role, on }) => role === 'start' && !on);
    add(STARTER_WIDTH - 3, middle, ({ role }) => role === 'exit');
    for (const x of [4, STARTER_WIDTH - 5]) add(x, 1, ({ sprite, solid }) => sprite === 'torch' && !solid);
  });
}
