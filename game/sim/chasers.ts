import { enemyRate } from './abilities.ts';
import { moveBody } from './collision.ts';
import { eventAt } from './events.ts';
import { atRate, strideToward, touches } from './geometry.ts';
import { hurtByTouch } from './hero.ts';
import { facingOf } from './input.ts';
import { CHASER, HERO } from './tuning.ts';
import type { Chaser, Unit, World } from './world.ts';

/** One tick of walking straight at the hero. */
export function pursue(world: World, unit: Unit, half: number, speed: number): void {
  const stride = strideToward(unit, world.hero, speed);
  if (stride.x !== 0 || stride.y !== 0) unit.facing = facingOf(stride.x, stride.y);
  unit.moving = moveBody(world, unit, half, stride.x, stride.y);
}

export function moveChasers(world: World): void {
  const speed = atRate(CHASER.speed, enemyRate(world));
  for (const chaser of world.chasers) {
    pursue(world, chaser, CHASER.wallHalf, speed);
    if (touches(chaser, world.hero, CHASER.half + HERO.half)) hurtByTouch(world, CHASER.damage);
  }
}

export function hurtChaser(world: World, chaser: Chaser, damage: number): void {
  chaser.health -= damage;
  if (chaser.health <= 0) world.chasers.splice(world.chasers.indexOf(chaser), 1);
  world.events.push(
    eventAt(chaser, { type: chaser.health > 0 ? 'chaser-hit' : 'chaser-died', id: chaser.id }),
  );
}
