import { cellX, cellY, type Cell, type Grid } from '../level/level.ts';
import { CELL, FULL_RATE } from './tuning.ts';

/** In units; for a body, its centre. */
export interface Point {
  x: number;
  y: number;
}

/** The column or row that holds a coordinate. */
export function laneOf(coordinate: number): number {
  return Math.floor(coordinate / CELL);
}

export function middleOfLane(lane: number): number {
  return lane * CELL + CELL / 2;
}

export function centreOf(grid: Grid, cell: Cell): Point {
  return { x: middleOfLane(cellX(grid, cell)), y: middleOfLane(cellY(grid, cell)) };
}

export function cellUnder(grid: Grid, point: Point): Cell {
  return laneOf(point.y) * grid.width + laneOf(point.x);
}

/** Whether two squares overlap, given the sum of their half sides. Sharing an edge does not count. */
export function touches(a: Point, b: Point, halves: number): boolean {
  return Math.abs(a.x - b.x) < halves && Math.abs(a.y - b.y) < halves;
}

export function touchesCell(grid: Grid, body: Point, cell: Cell, halves: number): boolean {
  return (
    Math.abs(body.x - middleOfLane(cellX(grid, cell))) < halves &&
    Math.abs(body.y - middleOfLane(cellY(grid, cell))) < halves
  );
}

export function atRate(amount: number, rate: number): number {
  return ((amount * rate) / FULL_RATE) | 0;
}

/** The whole part of a vector's length. The root is corrected, so that no engine's rounding can show. */
export function lengthOf(dx: number, dy: number): number {
  const square = dx * dx + dy * dy;
  const root = Math.round(Math.sqrt(square));
  return root * root > square ? root - 1 : root;
}

/** A vector of the given length in the direction (dx, dy), or none if there is no direction. */
export function scaledTo(dx: number, dy: number, length: number): Point {
  const current = lengthOf(dx, dy) || 1;
  return { x: ((dx * length) / current) | 0, y: ((dy * length) / current) | 0 };
}

/** One tick of walking straight at a target, stopping on it. */
export function strideToward(from: Point, target: Point, speed: number): Point {
  const dx = target.x - from.x;
  const dy = target.y - from.y;
  return dx * dx + dy * dy <= speed * speed ? { x: dx, y: dy } : scaledTo(dx, dy, speed);
}
