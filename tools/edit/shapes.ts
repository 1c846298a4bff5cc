import type { Size } from '../../game/art/bitmap.ts';
import { cellAt, cellX, cellY, type Area, type Cell, type Grid } from '../../game/level/level.ts';
import { wholeMap } from '../../game/scene/scene.ts';

/** A column and a row, which may lie off the map. */
export interface GridPoint {
  readonly x: number;
  readonly y: number;
}

export function pointOf(grid: Grid, cell: Cell): GridPoint {
  return { x: cellX(grid, cell), y: cellY(grid, cell) };
}

export function cellArea(point: GridPoint): Area {
  return { ...point, width: 1, height: 1 };
}

/** The smallest area that holds both points. */
export function areaBetween(a: GridPoint, b: GridPoint): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

/** The smallest area that holds some cells. There must be one at least. */
export function areaAround(grid: Grid, cells: readonly Cell[]): Area {
  return cells.map((cell) => cellArea(pointOf(grid, cell))).reduce(union);
}

export function contains(area: Area, { x, y }: GridPoint): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** Has no width or no height if the two do not meet. */
export function overlap(a: Area, b: Area): Area {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}

/** The smallest area that holds both. */
export function union(a: Area, b: Area): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function grown({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function isEmpty({ width, height }: Area): boolean {
  return width === 0 || height === 0;
}

/** The nearest place for the area's corner at which as much of it as can lies on the map. */
export function keptInside(grid: Grid, area: Area): Area {
  const x = Math.max(0, Math.min(area.x, grid.width - area.width));
  const y = Math.max(0, Math.min(area.y, grid.height - area.height));
  return { ...area, x, y };
}

export function nearestOnMap(grid: Grid, point: GridPoint): GridPoint {
  const { x, y } = keptInside(grid, cellArea(point));
  return { x, y };
}

/** The cells of the area that are on the map, in reading order. */
export function areaCells(grid: Grid, area: Area): Int32Array {
  const { x, y, width, height } = overlap(area, wholeMap(grid));
  const cells = new Int32Array(width * height);
  return cells.map((_, index) => cellAt(grid, x + (index % width), y + Math.floor(index / width)));
}

export function isOnBorder(grid: Grid, { x, y }: GridPoint): boolean {
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}

/** In reading order. */
export function borderCells(grid: Grid): Int32Array {
  const { width, height } = grid;
  const cells: Cell[] = [];
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) cells.push(cellAt(grid, x, y));
  }
  return Int32Array.from(cells);
}

/** The cells on the map from one point to another. It never steps diagonally, so a wall drawn fast has no chinks. */
export function lineCells(grid: Grid, from: GridPoint, to: GridPoint): Cell[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const cells: Cell[] = [];
  for (let dx = 0, dy = 0; dx <= across && dy <= down;) {
    const point = { x: from.x + dx * stepX, y: from.y + dy * stepY };
    if (contains(wholeMap(grid), point)) cells.push(cellAt(grid, point.x, point.y));
    if ((1 + 2 * dx) * down < (1 + 2 * dy) * across) dx++;
    else dy++;
  }
  return cells;
}

/** The smallest area that holds every cell in which two grids of one size differ. */
export function changedArea(before: Grid, after: Grid): Area | null {
  let [left, right, first, last] = [after.width, 0, -1, -1];
  const [{ tiles: oldTiles, digits: oldDigits }, { tiles, digits }] = [before, after];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (oldTiles[cell] === tiles[cell] && oldDigits[cell] === digits[cell]) continue;
    left = Math.min(left, cellX(after, cell));
    right = Math.max(right, cellX(after, cell));
    if (first < 0) first = cell;
    last = cell;
  }
  if (first < 0) return null;
  return areaBetween({ x: left, y: cellY(after, first) }, { x: right, y: cellY(after, last) });
}
