import { enemyRate } from './abilities.ts';
import { overlapsSolid } from './collision.ts';
import { eventAt } from './events.ts';
import { atRate, touches, type Point } from './geometry.ts';
import { canBeHurt, hurtHero } from './hero.ts';
import { FACINGS, SHOOT, type Input } from './input.ts';
import { FULL_RATE, HERO, HEROES, SHOT } from './tuning.ts';
import type { Shot, World } from './state.ts';

/** Returns whether the shot hit something. */
type Hit = (world: World, shot: Shot) => boolean;

/** A shot starts in the middle of whoever fires it, so it can never start beyond a wall. */
export function launchShot(world: World, from: Point, dx: number, dy: number, byBoss: boolean): void {
  const life = SHOT.lifeTicks * FULL_RATE;
  world.shots.push({ x: from.x, y: from.y, id: world.shotsFired++, byBoss, dx: dx | 0, dy: dy | 0, life });
}

export function shoot(world: World, input: Input): void {
  const { hero } = world;
  if (!(input & SHOOT) || hero.reload > 0) return;
  hero.reload = HEROES[hero.id].reloadTicks * FULL_RATE;
  const { x, y } = FACINGS[hero.facing];
  launchShot(world, hero, x * SHOT.speed, y * SHOT.speed, false);
  world.events.push(eventAt(hero, { type: 'shot' }));
}

function hitHero(world: World, shot: Shot): boolean {
  if (!canBeHurt(world.hero) || !touches(shot, world.hero, SHOT.half + HERO.half)) return false;
  hurtHero(world, SHOT.bossDamage, 'boss-shot');
  return true;
}

/** Returns whether the shot flies on. A tick's travel is less than its own size, so it skips nothing. */
function fly(world: World, shot: Shot, hitEnemy: Hit): boolean {
  const rate = shot.byBoss ? enemyRate(world) : FULL_RATE;
  shot.x += atRate(shot.dx, rate);
  shot.y += atRate(shot.dy, rate);
  shot.life -= rate;
  if (overlapsSolid(world, shot.x, shot.y, SHOT.half)) {
    world.events.push(eventAt(shot, { type: 'shot-blocked' }));
    return false;
  }
  return !(shot.byBoss ? hitHero(world, shot) : hitEnemy(world, shot)) && shot.life > 0;
}

export function moveShots(world: World, hitEnemy: Hit): void {
  if (world.shots.length > 0) world.shots = world.shots.filter((shot) => fly(world, shot, hitEnemy));
}
