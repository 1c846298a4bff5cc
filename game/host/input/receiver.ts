// What the devices have in common.
import { FACINGS, facingOf } from '../../sim/input.ts';
import type { Binding, Direction } from './keys.ts';

/** Where a device sends its buttons. A source is one key, button or finger. */
export interface Receiver {
  press(source: string, binding: Binding): void;
  release(source: string): void;
}

/** For a device that knows only what is held now: the function returned sends what has changed. */
export function followHeld(name: string, receiver: Receiver): (held: readonly Binding[]) => void {
  let before: ReadonlySet<Binding> = new Set();
  return (held) => {
    const now = new Set(held);
    for (const binding of before) if (!now.has(binding)) receiver.release(`${name}:${binding}`);
    for (const binding of now) if (!before.has(binding)) receiver.press(`${name}:${binding}`, binding);
    before = now;
  };
}

/** A stick that is tilted less than this is at rest. */
export const DEAD_ZONE = 0.3;

/** tan 22.5°, which splits a circle into eight equal parts. */
const DIAGONAL_SLOPE = Math.SQRT2 - 1;

/** By this factor a four-way stick must pass the edge of its direction to leave it. */
const STICKINESS = 1.6;

/**
 * The directions held by a stick whose axes run from -1 to 1. Each new direction of a four-way stick is a move, so
 * it keeps the one that it held `before` while a thumb trembles at its edge.
 */
export function stickDirections(
  x: number,
  y: number,
  fourWay: boolean,
  before: Direction[] = [],
): Direction[] {
  if (fourWay && before.length === 1) {
    const way = FACINGS[before[0]];
    const [along, across] = [x * way.x + y * way.y, Math.abs(x * way.y + y * way.x)];
    if (along * STICKINESS > Math.max(DEAD_ZONE, across)) return before;
  }
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  const main = facingOf(x, y);
  const [small, large] = [Math.abs(x), Math.abs(y)].sort((a, b) => a - b);
  return fourWay || small < large * DIAGONAL_SLOPE ? [main] : [facingOf(x, 0), facingOf(0, y)];
}
