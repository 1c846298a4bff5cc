// Counts work instead of time, so that a replay or the bot is stopped at the same point on every machine.
import { step } from '../sim/step.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Input } from '../sim/input.ts';
import { cloneWorld, type World } from '../sim/world.ts';
import { stateHash } from './hash.ts';

/** A unit of work is one body moved for a tick, or one cell searched. */
export interface Budget {
  left: number;
}

/** The hero, the boss and their shots cost about as much as this many chasers. */
const WORK_PER_STEP = 8;
/** Hashing a chaser costs about as much as moving it this often. */
const WORK_PER_HASHED = 8;

export function stepWithin(budget: Budget, world: World, input: Input): readonly GameEvent[] {
  budget.left -= WORK_PER_STEP + world.chasers.length;
  return step(world, input);
}

export function copyWithin(budget: Budget, world: World): World {
  budget.left -= world.chasers.length + world.fired.size;
  return cloneWorld(world);
}

export function hashWithin(budget: Budget, world: World): string {
  budget.left -= WORK_PER_HASHED * world.chasers.length + world.fired.size;
  return stateHash(world);
}
