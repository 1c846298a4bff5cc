import { readLevel } from '../../game/level/parse.ts';
import type { GameEvent } from '../../game/sim/events.ts';
import { step } from '../../game/sim/step.ts';
import { UNITS_PER_PIXEL, type HeroId } from '../../game/sim/tuning.ts';
import { createWorld, type World } from '../../game/sim/world.ts';

export const px = (pixels: number) => pixels * UNITS_PER_PIXEL;

export function room(map: string, hero: HeroId = 'wizard', seed = 1) {
  return createWorld(readLevel(map), hero, seed);
}

/** Holds an input for some ticks, and returns what happened. */
export function hold(world: World, input: number, ticks = 1) {
  const events: GameEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) events.push(...step(world, input));
  return events;
}

/** Holds an input until the condition is met or an event of that type comes, and returns the ticks taken. */
export function until(world: World, input: number, done: GameEvent['type'] | (() => unknown)) {
  for (let ticks = 1; ticks <= 10_000; ticks++) {
    const events = step(world, input);
    if (typeof done === 'string' ? events.some(({ type }) => type === done) : done()) return ticks;
  }
  throw new Error(`Never happened: ${done}`);
}
