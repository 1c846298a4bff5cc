import { arenaOf } from '../level/arena.ts';
import { enemyRate } from './abilities.ts';
import { pursue } from './chasers.ts';
import { isSolidAt, moveBody } from './collision.ts';
import { eventAt } from './events.ts';
import { atRate, laneOf, scaledTo, touches, type Point } from './geometry.ts';
import { hurtByTouch } from './hero.ts';
import { FACINGS, facingOf } from './input.ts';
import { launchShot } from './launch.ts';
import { randomBetween } from './random.ts';
import { BOSS, CELL, FULL_RATE, HERO } from './tuning.ts';
import type { Boss, BossState, World } from './world.ts';

export function isBossAwake(boss: Boss | null): boss is Boss {
  return boss !== null && boss.state !== 'asleep' && boss.state !== 'dead';
}

/** Whether a square touches the boss. */
export function touchesBoss(world: World, boss: Boss, body: Point, half: number): boolean {
  if (!touches(boss, body, BOSS.half + half)) return false;
  if (!boss.stuck) return true;
  // A boss that does not fit bulges past its walls, but only what is on its side of them can touch it.
  const column = laneOf(boss.x);
  const row = laneOf(boss.y);
  const dx = Math.sign(laneOf(body.x) - column);
  const dy = Math.sign(laneOf(body.y) - row);
  return !(isSolidAt(world, column + dx, row) && isSolidAt(world, column, row + dy));
}

function isHeroInArena({ level, hero }: World): boolean {
  const arena = arenaOf(level);
  return (
    arena !== null &&
    hero.x + HERO.half > arena.x * CELL &&
    hero.x - HERO.half < (arena.x + arena.width) * CELL &&
    hero.y + HERO.half > arena.y * CELL &&
    hero.y - HERO.half < (arena.y + arena.height) * CELL
  );
}

function enterState(boss: Boss, state: BossState, ticks: number): void {
  boss.state = state;
  boss.timer = ticks * FULL_RATE;
}

function startChase(world: World, boss: Boss): void {
  enterState(boss, 'chase', randomBetween(world, BOSS.shortestChaseTicks, BOSS.longestChaseTicks));
}

function aimAtHero({ hero }: World, boss: Boss, speed: number): void {
  const onTop = hero.x === boss.x && hero.y === boss.y;
  const toward = onTop ? FACINGS[boss.facing] : { x: hero.x - boss.x, y: hero.y - boss.y };
  const aim = scaledTo(toward.x, toward.y, speed);
  boss.aimX = aim.x;
  boss.aimY = aim.y;
  boss.facing = facingOf(aim.x, aim.y);
}

function startAttack(world: World, boss: Boss): void {
  const shoots = boss.health * 2 <= BOSS.health && randomBetween(world, 0, 1) === 1;
  if (shoots) enterState(boss, 'aim', BOSS.aimTicks);
  else enterState(boss, 'wind-up', BOSS.windUpTicks);
  aimAtHero(world, boss, shoots ? BOSS.shotSpeed : atRate(BOSS.speed, BOSS.dashRate));
  world.events.push(eventAt(boss, { type: shoots ? 'boss-aim' : 'boss-wind-up' }));
}

/** The three directions of a volley, each as one tick of travel. */
export function volleyOf({ aimX, aimY }: Boss): Point[] {
  const { cos, sin, of } = BOSS.spread;
  const turned = (side: number): Point => ({
    x: ((aimX * cos - side * aimY * sin) / of) | 0,
    y: ((aimY * cos + side * aimX * sin) / of) | 0,
  });
  return [turned(-1), { x: aimX, y: aimY }, turned(1)];
}

function dash(world: World, boss: Boss, rate: number): void {
  const { x, y } = boss;
  const dx = atRate(boss.aimX, rate);
  const dy = atRate(boss.aimY, rate);
  boss.moving = !boss.stuck && moveBody(world, boss, BOSS.half, dx, dy);
  if (boss.x === x + dx && boss.y === y + dy) return;
  boss.timer = 0;
  world.events.push(eventAt(boss, { type: 'boss-slam' }));
}

function finishState(world: World, boss: Boss): void {
  if (boss.state === 'chase') return startAttack(world, boss);
  if (boss.state === 'recover') return startChase(world, boss);
  if (boss.state === 'wind-up') {
    world.events.push(eventAt(boss, { type: 'boss-dash' }));
    return enterState(boss, 'dash', BOSS.dashTicks);
  }
  if (boss.state === 'aim') {
    for (const { x, y } of volleyOf(boss)) launchShot(world, boss, x, y, true);
    world.events.push(eventAt(boss, { type: 'boss-shot' }));
  }
  enterState(boss, 'recover', BOSS.recoverTicks);
}

export function runBoss(world: World): void {
  const { boss } = world;
  if (!boss || boss.state === 'dead') return;
  if (boss.state === 'asleep') {
    if (!isHeroInArena(world)) return;
    startChase(world, boss);
    world.events.push(eventAt(boss, { type: 'boss-woke' }));
    return;
  }
  const rate = enemyRate(world);
  boss.moving = false;
  boss.timer -= rate;
  if (boss.state === 'chase' && !boss.stuck) pursue(world, boss, BOSS.half, atRate(BOSS.speed, rate));
  else if (boss.state === 'dash') dash(world, boss, rate);
  if (boss.timer <= 0) finishState(world, boss);
  if (touchesBoss(world, boss, world.hero, HERO.half)) hurtByTouch(world, BOSS.damage);
}

export function hurtBoss(world: World, boss: Boss, damage: number): void {
  boss.health = Math.max(0, boss.health - damage);
  if (boss.health === 0) {
    enterState(boss, 'dead', 0);
    boss.moving = false;
    world.changes++;
  }
  world.events.push(eventAt(boss, { type: boss.health > 0 ? 'boss-hit' : 'boss-died' }));
}
