/** What is held during one tick: these bits, joined with `|`. */
export type Input = number;

export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const SHOOT = 16;
export const USE_ABILITY = 32;
export const USE = 64;
export const ALL_INPUTS = 127;

/** What can be held during a tick. Join several with `|`. */
export const INPUT = {
  up: UP,
  down: DOWN,
  left: LEFT,
  right: RIGHT,
  shoot: SHOOT,
  ability: USE_ABILITY,
  use: USE,
};

export type Facing = 'up' | 'down' | 'left' | 'right';

export const FACINGS: Record<Facing, { readonly x: number; readonly y: number; readonly input: Input }> = {
  up: { x: 0, y: -1, input: UP },
  down: { x: 0, y: 1, input: DOWN },
  left: { x: -1, y: 0, input: LEFT },
  right: { x: 1, y: 0, input: RIGHT },
};

/** -1, 0 or 1. Opposite keys cancel. */
export function inputX(input: Input): number {
  return (input & RIGHT ? 1 : 0) - (input & LEFT ? 1 : 0);
}

export function inputY(input: Input): number {
  return (input & DOWN ? 1 : 0) - (input & UP ? 1 : 0);
}

/** The keys that lead in a direction, by its signs alone. */
export function inputToward(dx: number, dy: number): Input {
  return (dx < 0 ? LEFT : 0) | (dx > 0 ? RIGHT : 0) | (dy < 0 ? UP : 0) | (dy > 0 ? DOWN : 0);
}

/** The facing nearest to a direction; sideways on a tie. */
export function facingOf(dx: number, dy: number): Facing {
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}
