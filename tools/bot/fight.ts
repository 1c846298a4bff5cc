import { isAbilityReady } from '../../game/sim/abilities.ts';
import { isBossAwake, touchesBoss } from '../../game/sim/boss.ts';
import { freeTravel } from '../../game/sim/collision.ts';
import { touches, type Point } from '../../game/sim/geometry.ts';
import { FACINGS, inputToward, SHOOT, USE_ABILITY, type Input } from '../../game/sim/input.ts';
import { BOSS, CELL, CHASER, HERO, HEROES, SHOT } from '../../game/sim/tuning.ts';
import type { Unit, World } from '../../game/sim/world.ts';
import type { Tactics } from './tactics.ts';
import { calmLeft, touchesSpikes } from './spikes.ts';

/** From further off the fight would not fit on the screen. */
const BOSS_RANGE = 8 * CELL;
/** With less time than this, spikes are no place to shoot from. */
const SHOOTING_TICKS = 30;

/** How near a shot's centre must come to a unit's. */
function hitRadius(world: World, target: Unit): number {
  return SHOT.half + (target === world.boss ? BOSS.half : CHASER.half);
}

/** Whether a shot along one axis would hit the target where it now stands. */
function hasShot(world: World, from: Point, target: Unit, sideways: boolean): boolean {
  const radius = hitRadius(world, target);
  if (Math.abs(sideways ? target.y - from.y : target.x - from.x) >= radius) return false;
  const along = sideways ? target.x - from.x : target.y - from.y;
  const ticks = Math.max(1, Math.floor((Math.abs(along) - radius) / SHOT.speed) + 1);
  const flight = (along < 0 ? -ticks : ticks) * SHOT.speed;
  if (freeTravel(world, from.x, from.y, SHOT.half, sideways, flight) !== flight) return false;
  const impact = sideways ? { x: from.x + flight, y: from.y } : { x: from.x, y: from.y + flight };
  return target !== world.boss || touchesBoss(world, world.boss, impact, SHOT.half);
}

function canStandAt(world: World, place: Point): boolean {
  return calmLeft(world) > SHOOTING_TICKS || !touchesSpikes(world, place);
}

/** Turns to the target if need be, which takes a step, and fires. */
function fire({ hero }: World, target: Unit, sideways: boolean): Input {
  const toward = sideways ? inputToward(target.x - hero.x || 1, 0) : inputToward(0, target.y - hero.y || 1);
  return SHOOT | (FACINGS[hero.facing].input === toward ? 0 : toward);
}

/** A sidestep that leads into line with the target along one axis, if it would give a shot. */
function lineUp(world: World, target: Unit, sideways: boolean): Input | undefined {
  const { hero } = world;
  const offset = sideways ? target.y - hero.y : target.x - hero.x;
  const shift = freeTravel(world, hero.x, hero.y, HERO.half, !sideways, offset);
  const place = sideways ? { x: hero.x, y: hero.y + shift } : { x: hero.x + shift, y: hero.y };
  if (Math.abs(shift) < HEROES[hero.id].speed || !hasShot(world, place, target, sideways)) return undefined;
  if (!canStandAt(world, place)) return undefined;
  return sideways ? inputToward(0, shift) : inputToward(shift, 0);
}

function attack(world: World, target: Unit): Input | undefined {
  const { hero } = world;
  const sideways = Math.abs(target.x - hero.x) >= Math.abs(target.y - hero.y);
  if (canStandAt(world, hero)) {
    if (hasShot(world, hero, target, sideways)) return fire(world, target, sideways);
    if (hasShot(world, hero, target, !sideways)) return fire(world, target, !sideways);
  }
  return lineUp(world, target, sideways);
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
  if (!isBossAwake(boss) || !touches(boss, hero, BOSS_RANGE)) return undefined;
  const input = attack(world, boss);
  if (input === undefined || !(input & SHOOT) || !isAbilityReady(hero)) return input;
  const { ability } = HEROES[hero.id];
  return ability === 'volley' || ability === 'slow' ? input | USE_ABILITY : input;
}

/** One tick of attacking, if an enemy is near and can be shot from here or after a sidestep. */
export function fight(world: World, { fightWithin }: Tactics): Input | undefined {
  return attackNearestChaser(world, fightWithin * CELL) ?? attackBoss(world);
}
