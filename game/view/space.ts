// The view measures in art pixels: those of the atlas, before any zoom.
import type { Rect, Size } from '../art/bitmap.ts';
import { ART_CELL } from '../art/frames.ts';
import { cellX, cellY, type Area, type Cell, type Grid } from '../level/level.ts';
import { toArt } from '../scene/scene.ts';
import { centreOf, type Point } from '../sim/geometry.ts';

export function pointToArt({ x, y }: Point): Point {
  return { x: toArt(x), y: toArt(y) };
}

export function middleOfCell(grid: Grid, cell: Cell): Point {
  return pointToArt(centreOf(grid, cell));
}

export function areaOfCell(grid: Grid, cell: Cell): Area {
  return { x: cellX(grid, cell), y: cellY(grid, cell), width: 1, height: 1 };
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function movedBy<Placed extends Point>(placed: Placed, { x, y }: Point): Placed {
  return { ...placed, x: placed.x + x, y: placed.y + y };
}

export function mixPoints(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Whether a point lies in a rectangle that has been grown by a margin. */
export function isWithin(rect: Rect, { x, y }: Point, margin = 0): boolean {
  const [across, down] = [x - rect.x, y - rect.y];
  return across >= -margin && down >= -margin && across < rect.width + margin && down < rect.height + margin;
}

/** The cells of the map that a rectangle touches, and `margin` more on each side. */
export function cellsUnder(map: Size, rect: Rect, margin = 0): Area {
  const x = clamp(Math.floor(rect.x / ART_CELL) - margin, 0, map.width);
  const y = clamp(Math.floor(rect.y / ART_CELL) - margin, 0, map.height);
  const right = clamp(Math.ceil((rect.x + rect.width) / ART_CELL) + margin, 0, map.width);
  const bottom = clamp(Math.ceil((rect.y + rect.height) / ART_CELL) + margin, 0, map.height);
  return { x, y, width: right - x, height: bottom - y };
}
