import { isAbilityReady } from '../../../game/sim/abilities.ts';
import { isBossAwake, touchesBoss, BOSS } from '../../../game/mechanics/boss/play.ts';
import { isInDen } from '../../../game/mechanics/boss/den.ts';
import { freeTravel } from '../../../game/sim/collision.ts';
import { touches, type Point } from '../../../game/sim/geometry.ts';
import {
  FACINGS,
  facingOf,
  inputToward,
  SHOOT,
  USE_ABILITY,
  type Facing,
  type Input,
} from '../../../game/sim/input.ts';
import { CELL, HERO, HEROES, SHOT } from '../../../game/sim/tuning.ts';
import { CHASER } from '../../../game/mechanics/chasers/play.ts';
import type { Unit, World } from '../../../game/sim/world.ts';
import type { Tactics } from './tactics.ts';
import { calmLeft, touchesSpikes } from './spikes.ts';

/** From further off the fight would not fit on the screen. */
export const BOSS_RANGE = 8 * CELL;
/** With less time than this, spikes are no place to shoot from. */
const SHOOTING_TICKS = 30;

/** Whether a shot fired this way would hit the target where it now stands. */
function wouldHit(world: World, from: Point, facing: Facing, target: Unit): boolean {
  const { x, y } = FACINGS[facing];
  const radius = SHOT.half + (target === world.boss ? BOSS.half : CHASER.half);
  const ahead = x * (target.x - from.x) + y * (target.y - from.y);
  const flight = Math.max(1, Math.floor((ahead - radius) / SHOT.speed) + 1) * SHOT.speed;
  const impact = { x: from.x + x * flight, y: from.y + y * flight };
  return (
    touches(impact, target, radius) &&
    Math.abs(freeTravel(world, from, SHOT.half, x !== 0, (x + y) * flight)) === flight &&
    (target !== world.boss || touchesBoss(world, world.boss, impact, SHOT.half))
  );
}

function canStandAt(world: World, place: Point): boolean {
  return calmLeft(world) > SHOOTING_TICKS || !touchesSpikes(world, place);
}

/** A sidestep towards the line along which the target can be shot, if it leads to a clear shot. */
function lineUp(world: World, facing: Facing, target: Unit): Input | undefined {
  const { hero } = world;
  const across = FACINGS[facing].x === 0;
  const shift = freeTravel(world, hero, HERO.half, across, across ? target.x - hero.x : target.y - hero.y);
  if (Math.abs(shift) < HEROES[hero.id].speed) return undefined;
  const place = across ? { x: hero.x + shift, y: hero.y } : { x: hero.x, y: hero.y + shift };
  if (!wouldHit(world, place, facing, target) || !canStandAt(world, place)) return undefined;
  return inputToward(place.x - hero.x, place.y - hero.y);
}

/** Fires, after turning if need be, which takes a step; or else lines up. */
function attack(world: World, target: Unit): Input | undefined {
  const { hero } = world;
  const facing = facingOf(target.x - hero.x, target.y - hero.y);
  if (canStandAt(world, hero)) {
    if (wouldHit(world, hero, hero.facing, target)) return SHOOT;
    if (wouldHit(world, hero, facing, target)) return SHOOT | FACINGS[facing].input;
  }
  return lineUp(world, facing, target);
}

function attackNearestChaser(world: World, range: number): Input | undefined {
  const { hero } = world;
  let input: Input | undefined;
  let least = Infinity;
  for (const chaser of world.chasers) {
    const distance = Math.abs(chaser.x - hero.x) + Math.abs(chaser.y - hero.y);
    if (distance >= least || !touches(chaser, hero, range)) continue;
    const move = attack(world, chaser);
    if (move === undefined) continue;
    input = move;
    least = distance;
  }
  return input;
}

function attackBoss(world: World): Input | undefined {
  const { hero, boss } = world;
  if (!isBossAwake(boss) || !touches(boss, hero, BOSS_RANGE) || !isInDen(world, hero)) return undefined;
  const input = attack(world, boss);
  if (input === undefined || !(input & SHOOT) || !isAbilityReady(hero)) return input;
  const { ability } = HEROES[hero.id];
  return ability === 'volley' || ability === 'slow' ? input | USE_ABILITY : input;
}

/** One tick of attacking, if an enemy is near and can be shot from here or after a sidestep. */
export function fight(world: World, { fightWithin }: Tactics): Input | undefined {
  return attackNearestChaser(world, fightWithin * CELL) ?? attackBoss(world);
}

export function isUnderFire({ shots }: World): boolean {
  return shots.some(({ byBoss }) => byBoss);
}
