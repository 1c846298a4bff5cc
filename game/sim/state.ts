import type { Board } from '../level/board.ts';
import type { Level } from '../level/level.ts';
import type { Wiring } from '../level/wiring.ts';
import type { GameEvent } from './events.ts';
import type { Point } from './geometry.ts';
import { FACINGS, type Facing } from './input.ts';
import type { HeroId } from './tuning.ts';

export interface Unit extends Point {
  health: number;
  facing: Facing;
  /** Whether it moved in the last tick. */
  moving: boolean;
}

/** Its timers count ticks down to 0. */
export interface Hero extends Unit {
  readonly id: HeroId;
  safeFor: number;
  /** In hundredths of a tick, as Volley changes its rate. */
  reload: number;
  abilityFor: number;
  cooldown: number;
  /** The direction that a dash is locked to: -1, 0 or 1 on each axis. */
  dashX: number;
  dashY: number;
}

export interface Shot extends Point {
  readonly id: number;
  readonly byBoss: boolean;
  readonly dx: number;
  readonly dy: number;
  /** In hundredths of a tick. */
  life: number;
}

/** A run in progress. Plain data, changed only by `step`. Each mechanic adds its own fields in its `play.ts`. */
export interface World extends Board {
  readonly level: Level;
  readonly wiring: Wiring;
  /** How many steps have been taken. */
  tick: number;
  status: 'playing' | 'won' | 'lost';
  random: number;
  hero: Hero;
  shots: Shot[];
  shotsFired: number;
  /** Whether Use was held in the last tick. */
  useHeld: boolean;
  /** In a puzzle, how many steps the hero has made from cell to cell. No rule goes by it. */
  moves: number;
  /** Goes up whenever the board changes, so that what was worked out before is known to be stale. */
  changes: number;
  /** What happened in the last tick. */
  events: GameEvent[];
}

/** What a hash takes from any unit. */
export function unitState({ x, y, health, facing }: Unit): number[] {
  return [x, y, health, FACINGS[facing].input];
}
