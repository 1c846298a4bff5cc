import type { Action, Controls } from '../../host/module.ts';
import { DOWN, LEFT, RIGHT, SHOOT, UP, USE, USE_ABILITY, type Input } from '../../sim/input.ts';

const INPUT_OF: Record<Action, Input> = {
  up: UP,
  down: DOWN,
  left: LEFT,
  right: RIGHT,
  shoot: SHOOT,
  ability: USE_ABILITY,
  use: USE,
  undo: 0,
};

export function heldInput({ held }: Controls): Input {
  return [...held].reduce((input, action) => input | INPUT_OF[action], 0);
}
