import type { Direction } from '../module.ts';
import { facingOf } from '../../sim/input.ts';

const DEAD_ZONE = 0.3;

/** tan 22.5°, which splits a circle into eight equal parts. */
const DIAGONAL_SLOPE = Math.SQRT2 - 1;

/** The directions held by a stick whose axes run from -1 to 1. */
export function stickDirections(x: number, y: number, fourWay: boolean): Direction[] {
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  const main = facingOf(x, y);
  const [small, large] = [Math.abs(x), Math.abs(y)].sort((a, b) => a - b);
  return fourWay || small < large * DIAGONAL_SLOPE ? [main] : [facingOf(x, 0), facingOf(0, y)];
}
