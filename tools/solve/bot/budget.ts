import { cloneWorld, type World } from '../../../game/sim/world.ts';

/**
 * Counts work instead of time, so that the bot gives up at the same point on every machine.
 * A unit is one body moved for a tick, or one cell searched.
 */
export interface Budget {
  left: number;
}

/** A few seconds at most. */
const WORK_PER_HERO = 25_000_000;

export function createBudget(): Budget {
  return { left: WORK_PER_HERO };
}

/** The hero, the boss and their shots cost about as much as this many chasers. */
const WORK_PER_STEP = 8;

export function spendOnStep(budget: Budget, world: World): void {
  budget.left -= WORK_PER_STEP + world.chasers.length;
}

export function copyWithin(budget: Budget, world: World): World {
  budget.left -= world.chasers.length + world.fired.size;
  return cloneWorld(world);
}
