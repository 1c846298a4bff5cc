import { enemyRate } from './abilities.ts';
import { hurtBoss, isBossAwake, touchesBoss } from './boss.ts';
import { hurtChaser } from './chasers.ts';
import { overlapsSolid } from './collision.ts';
import { eventAt } from './events.ts';
import { atRate, touches } from './geometry.ts';
import { canBeHurt, hurtHero } from './hero.ts';
import { FACINGS, SHOOT, type Input } from './input.ts';
import { launchShot } from './launch.ts';
import { BOSS, CHASER, FULL_RATE, HERO, HEROES, SHOT } from './tuning.ts';
import type { Shot, World } from './world.ts';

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
  hurtHero(world, BOSS.shotDamage);
  return true;
}

function hitEnemy(world: World, shot: Shot): boolean {
  const { damage } = HEROES[world.hero.id];
  for (const chaser of world.chasers) {
    if (!touches(shot, chaser, SHOT.half + CHASER.half)) continue;
    hurtChaser(world, chaser, damage);
    return true;
  }
  if (!isBossAwake(world.boss) || !touchesBoss(world, world.boss, shot, SHOT.half)) return false;
  hurtBoss(world, world.boss, damage);
  return true;
}

/** Returns whether the shot flies on. A tick's travel is less than its own size, so it skips nothing. */
function fly(world: World, shot: Shot): boolean {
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

export function moveShots(world: World): void {
  if (world.shots.length > 0) world.shots = world.shots.filter((shot) => fly(world, shot));
}
