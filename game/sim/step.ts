import { NO_CELL, type Cell } from '../level/level.ts';
import { isPuzzle } from '../level/rules.ts';
import plays from '../mechanics/generated/play.ts';
import type { Play } from '../mechanics/play.ts';
import { startAbility } from './abilities.ts';
import type { GameEvent } from './events.ts';
import { laneOf } from './geometry.ts';
import { countDownHero, moveHero } from './hero.ts';
import { USE, type Input } from './input.ts';
import { moveShots, shoot } from './shots.ts';
import type { Shot, World } from './state.ts';
import { HEROES } from './tuning.ts';

const PLAYS: readonly Play[] = Object.values(plays);
const USES = PLAYS.flatMap((play) => play.use ?? []);
const CARRIERS = PLAYS.flatMap((play) => play.carry ?? []);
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

function useInReach(world: World): { use: (typeof USES)[number]; cell: Cell } | undefined {
  for (const choice of ['inReach', 'otherwise'] as const) {
    for (const use of USES) {
      const cell = use[choice]?.(world) ?? NO_CELL;
      if (cell !== NO_CELL) return { use, cell };
    }
  }
  return undefined;
}

/** What Use would work now, or `NO_CELL`. */
export function usableInReach(world: World): Cell {
  return useInReach(world)?.cell ?? NO_CELL;
}

function pressUse(world: World): void {
  const found = useInReach(world);
  if (found && !(found.use.needsPress && world.useHeld)) found.use.work(world, found.cell);
}

export function isBusy(world: World): boolean {
  return PLAYS.some((play) => play.isBusy?.(world));
}

/** Counts the moves too. Gives whether a mechanic carried the hero, who then uses nothing. */
function moveInPuzzle(world: World, input: Input): boolean {
  const { hero } = world;
  const { x, y } = hero;
  const isCarried = CARRIERS.some((carry) => carry(world, input));
  if (!isCarried) moveHero(world, input);
  world.moves += Math.abs(laneOf(hero.x) - laneOf(x)) + Math.abs(laneOf(hero.y) - laneOf(y));
  return isCarried;
}

/** Advances the world by one tick, in place, and returns what happened. A finished run stays as it is. */
export function step(world: World, input: Input): readonly GameEvent[] {
  world.events = [];
  if (world.status !== 'playing') return world.events;

  startAbility(world, input);
  let isCarried = false;
  if (isPuzzle(world.level)) isCarried = moveInPuzzle(world, input);
  else moveHero(world, input);
  shoot(world, input);
  if (input & USE && !isCarried) pressUse(world);
  world.useHeld = (input & USE) !== 0;
  for (const act of BEFORE_SHOTS) act(world, input);
  moveShots(world, hitEnemy);
  for (const act of AFTER_SHOTS) act(world);

  countDownHero(world.hero);
  world.tick++;
  return world.events;
}
