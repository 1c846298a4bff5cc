import { isPuzzle } from '../level/rules.ts';
import { activeAbility, countDownAbility, strideOf } from './abilities.ts';
import { moveBody, moveByRules, moveRoundCorners } from './collision.ts';
import { eventAt, type Harm } from './events.ts';
import { FACINGS, facingOf, inputX, inputY, type Input } from './input.ts';
import { ABILITY, FULL_RATE, HERO } from './tuning.ts';
import type { Hero, World } from './state.ts';

export function moveHero(world: World, input: Input): void {
  const { hero } = world;
  const dashing = activeAbility(hero) === 'dash';
  const dx = dashing ? hero.dashX : inputX(input);
  const dy = dashing ? hero.dashY : inputY(input);
  hero.moving = false;
  if (dx === 0 && dy === 0) return;
  // On a diagonal that includes the way it faces, the hero keeps its aim.
  const faced = FACINGS[hero.facing];
  if (faced.x * dx + faced.y * dy <= 0) hero.facing = facingOf(dx, dy);
  const speed = strideOf(hero);
  const stride = dx !== 0 && dy !== 0 ? Math.round(speed * Math.SQRT1_2) : speed;
  const move = isPuzzle(world.level) ? moveByRules : moveBody;
  hero.moving = moveRoundCorners(world, hero, HERO.half, dx * stride, dy * stride, move);
}

export function canBeHurt(hero: Hero): boolean {
  return hero.safeFor === 0 && hero.health > 0 && activeAbility(hero) !== 'shield';
}

export function hurtHero(world: World, damage: number, cause: Harm): void {
  const { hero } = world;
  hero.health = Math.max(0, hero.health - damage);
  world.events.push(eventAt(hero, { type: 'hero-hit', damage }));
  if (hero.health > 0) return;
  world.status = 'lost';
  world.events.push(eventAt(hero, { type: 'hero-died', cause }));
}

/** A hit from a body or spikes, which unlike a shot leaves the hero safe for a moment. */
export function hurtByTouch(world: World, damage: number, cause: Harm): void {
  if (!canBeHurt(world.hero)) return;
  hurtHero(world, damage, cause);
  world.hero.safeFor = HERO.hitSafeTicks;
}

export function countDownHero(hero: Hero): void {
  if (hero.safeFor > 0) hero.safeFor--;
  hero.reload = Math.max(
    0,
    hero.reload - (activeAbility(hero) === 'volley' ? ABILITY.volleyRate : FULL_RATE),
  );
  countDownAbility(hero);
}
