import { cellAt, neighbour, type Level } from '../level/level.ts';
import { isBlocked, type Board } from '../level/board.ts';
import { isBarred } from '../level/moves.ts';
import type { Wiring } from '../level/wiring.ts';
import { cellUnder, laneOf, middleOfLane, type Point } from './geometry.ts';
import { CELL } from './tuning.ts';

/** What bodies move through. A world is one. */
export interface Terrain extends Pick<Board, 'open' | 'blocks'> {
  readonly level: Level;
  readonly wiring: Wiring;
}

export function isSolidAt(terrain: Terrain, column: number, row: number): boolean {
  return isBlocked(terrain.wiring, terrain, cellAt(terrain.level, column, row));
}

/** Whether a square overlaps a solid cell or sticks out of the map. */
export function overlapsSolid(terrain: Terrain, x: number, y: number, half: number): boolean {
  const left = laneOf(x - half);
  const right = laneOf(x + half - 1);
  const bottom = laneOf(y + half - 1);
  for (let row = laneOf(y - half); row <= bottom; row++) {
    for (let column = left; column <= right; column++) if (isSolidAt(terrain, column, row)) return true;
  }
  return false;
}

/**
 * How much of a move along one axis is free. Every lane that the leading edge enters is tested,
 * so nothing passes through a solid cell at any speed.
 */
export function freeTravel(
  terrain: Terrain,
  { x, y }: Point,
  half: number,
  sideways: boolean,
  distance: number,
): number {
  if (distance === 0) return 0;
  const along = sideways ? x : y;
  const across = sideways ? y : x;
  const sign = distance > 0 ? 1 : -1;
  const edge = distance > 0 ? along + half - 1 : along - half;
  const end = laneOf(edge + distance) + sign;
  for (let lane = laneOf(edge) + sign; lane !== end; lane += sign) {
    for (let other = laneOf(across - half), last = laneOf(across + half - 1); other <= last; other++) {
      if (sideways ? isSolidAt(terrain, lane, other) : isSolidAt(terrain, other, lane)) {
        return (distance > 0 ? lane * CELL - 1 : (lane + 1) * CELL) - edge;
      }
    }
  }
  return distance;
}

/** Moves a body across and then down, so that it slides along walls. Returns whether it moved at all. */
export function moveBody(terrain: Terrain, body: Point, half: number, dx: number, dy: number): boolean {
  const movedX = freeTravel(terrain, body, half, true, dx);
  body.x += movedX;
  const movedY = freeTravel(terrain, body, half, false, dy);
  body.y += movedY;
  return movedX !== 0 || movedY !== 0;
}

/** How much of a move along one axis keeps a body out of a cell that it may not step to. */
function lawfulTravel(
  terrain: Terrain,
  body: Point,
  half: number,
  sideways: boolean,
  distance: number,
): number {
  const { level, wiring } = terrain;
  const cell = cellUnder(level, body);
  const side = (sideways ? 2 : 0) + Number(distance < 0);
  if (!isBlocked(wiring, terrain, neighbour(level, cell, side)) && !isBarred(level, cell, side))
    return distance;
  const along = sideways ? body.x : body.y;
  const sign = Math.sign(distance);
  const room = CELL / 2 - half - sign * (along - middleOfLane(laneOf(along)));
  return sign * Math.min(Math.abs(distance), Math.max(0, room));
}

/** Like `moveBody`, but the body's middle passes from cell to cell only by steps that the proof allows. */
export function moveByRules(terrain: Terrain, body: Point, half: number, dx: number, dy: number): boolean {
  const movedX = moveBody(terrain, body, half, lawfulTravel(terrain, body, half, true, dx), 0);
  return moveBody(terrain, body, half, 0, lawfulTravel(terrain, body, half, false, dy)) || movedX;
}

/**
 * For a body that is stopped by a corner while its own lane goes on: how far it must shift across to
 * clear that corner. 0 if it is not stopped, or if its lane is blocked too.
 */
function shiftToClear(
  terrain: Terrain,
  body: Point,
  half: number,
  sideways: boolean,
  distance: number,
): number {
  if (freeTravel(terrain, body, half, sideways, distance) === distance) return 0;
  const across = sideways ? body.y : body.x;
  const laneStart = laneOf(across) * CELL;
  const inLane = Math.min(Math.max(across, laneStart + half), laneStart + CELL - half);
  const shifted = sideways ? { x: body.x, y: inLane } : { x: inLane, y: body.y };
  return freeTravel(terrain, shifted, half, sideways, distance) === distance ? inLane - across : 0;
}

/** The move across that a body makes, given the one it wants and the shift that would clear a corner. */
function steer(wanted: number, shift: number, speed: number): number {
  if (wanted === 0) return Math.min(Math.max(shift, -speed), speed);
  // Sliding along a wall, it stops level with a door rather than skip past it.
  return shift * wanted > 0 && Math.abs(shift) < Math.abs(wanted) ? shift : wanted;
}

/** Like `moveBody`, for a body smaller than a cell, which slips round a corner that it clips. `move` does the moving. */
export function moveRoundCorners(
  terrain: Terrain,
  body: Point,
  half: number,
  dx: number,
  dy: number,
  move = moveBody,
): boolean {
  const shiftY = shiftToClear(terrain, body, half, true, dx);
  const shiftX = shiftY === 0 ? shiftToClear(terrain, body, half, false, dy) : 0;
  return move(terrain, body, half, steer(dx, shiftX, Math.abs(dy)), steer(dy, shiftY, Math.abs(dx)));
}
