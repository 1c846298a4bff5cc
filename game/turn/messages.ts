import type { Position } from './camera.ts';
import type { Frame } from './frame.ts';

/** Only `reset` means anything to the engine; the rest are conventions. */
export const ACTION = {
  reset: 0,
  up: 1,
  down: 2,
  left: 3,
  right: 4,
  interact: 5,
  click: 6,
  undo: 7,
} as const;

export const MAX_REASONING_BYTES = 16_384;

export interface Action {
  readonly id: number;
  /** For a click, the place on the display. */
  readonly data?: Partial<Position>;
  /** An agent's note to itself, which is only echoed. */
  readonly reasoning?: unknown;
}

/** The step that each of actions 1 to 4 stands for. */
export const MOVES: Readonly<Partial<Record<number, Position>>> = {
  [ACTION.up]: { x: 0, y: -1 },
  [ACTION.down]: { x: 0, y: 1 },
  [ACTION.left]: { x: -1, y: 0 },
  [ACTION.right]: { x: 1, y: 0 },
};

export type GameState = 'NOT_PLAYED' | 'NOT_FINISHED' | 'WIN' | 'GAME_OVER';

/** Its fields are spelled as agents written for ARC-AGI-3 expect them. */
export interface TurnResponse {
  readonly game_id: string;
  /** None when the action was refused. */
  readonly frame: readonly Frame[];
  readonly state: GameState;
  readonly levels_completed: number;
  readonly win_levels: number;
  readonly action_input: Action;
  readonly guid: null;
  readonly full_reset: boolean;
  readonly available_actions: readonly number[];
}
