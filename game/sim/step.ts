import { startAbility } from './abilities.ts';
import { runBoss } from './boss.ts';
import { moveChasers } from './chasers.ts';
import type { GameEvent } from './events.ts';
import { canLeave, leaveByExit, takeKey } from './goals.ts';
import { countDownHero, moveHero } from './hero.ts';
import type { Input } from './input.ts';
import { moveShots, shoot } from './shots.ts';
import { runSpikes } from './spikes.ts';
import { pressPlates, pullLever } from './triggers.ts';
import type { World } from './world.ts';

/** Advances the world by one tick, in place, and returns what happened. A finished run stays as it is. */
export function step(world: World, input: Input): readonly GameEvent[] {
  world.events = [];
  if (world.status !== 'playing') return world.events;
  const exitWasOpen = canLeave(world);

  startAbility(world, input);
  moveHero(world, input);
  shoot(world, input);
  pullLever(world, input);
  pressPlates(world);
  takeKey(world);
  moveShots(world);
  runBoss(world);
  runSpikes(world);
  moveChasers(world);
  leaveByExit(world, exitWasOpen);

  countDownHero(world.hero);
  world.tick++;
  return world.events;
}
