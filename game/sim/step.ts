import { NO_CELL, type Cell } from '../level/level.ts';
import plays from '../mechanics/generated/play.ts';
import type { Play } from '../mechanics/play.ts';
import { startAbility } from './abilities.ts';
import type { GameEvent } from './events.ts';
import { countDownHero, moveHero } from './hero.ts';
import { USE, type Input } from './input.ts';
import { moveShots, shoot } from './shots.ts';
import type { Shot, World } from './state.ts';
import { HEROES } from './tuning.ts';

const PLAYS: readonly Play[] = Object.values(plays);
const USES = PLAYS.flatMap((play) => play.use ?? []);
const BEFORE_SHOTS = PLAYS.flatMap((play) => play.beforeShots ?? []);
const AFTER_SHOTS = PLAYS.flatMap((play) => play.afterShots ?? []);
/** A later mechanic stands in front of an earlier one, so a chaser shields the boss. */
const SHOT_STOPPERS = PLAYS.flatMap((play) => play.stopShot ?? []).reverse();

function hitEnemy(world: World, shot: Shot): boolean {
  return SHOT_STOPPERS.some((stopShot) => stopShot(world, shot, HEROES[world.hero.id].damage));
}

/** What Use could work from the middle of the hero's cell. */
export function usableAround(world: World): Cell[] {
  return USES.flatMap((use) => use.around(world));
}

/** What Use would work now, or `NO_CELL`. */
export function usableInReach(world: World): Cell {
  return USES.map((use) => use.inReach(world)).find((cell) => cell !== NO_CELL) ?? NO_CELL;
}

function pressUse(world: World): void {
  const use = USES.find(({ inReach }) => inReach(world) !== NO_CELL);
  use?.work(world, use.inReach(world));
}

export function isBusy(world: World): boolean {
  return PLAYS.some((play) => play.isBusy?.(world));
}

/** Advances the world by one tick, in place, and returns what happened. A finished run stays as it is. */
export function step(world: World, input: Input): readonly GameEvent[] {
  world.events = [];
  if (world.status !== 'playing') return world.events;

  startAbility(world, input);
  moveHero(world, input);
  shoot(world, input);
  if (input & USE) pressUse(world);
  for (const act of BEFORE_SHOTS) act(world, input);
  moveShots(world, hitEnemy);
  for (const act of AFTER_SHOTS) act(world);

  countDownHero(world.hero);
  world.tick++;
  return world.events;
}
