import { NO_CELL, type Level } from '../../level/level.ts';
import { enemyRate } from '../../sim/abilities.ts';
import { isSolidAt, moveBody } from '../../sim/collision.ts';
import { eventAt } from '../../sim/events.ts';
import { atRate, centreOf, laneOf, scaledTo, touches, type Point } from '../../sim/geometry.ts';
import { meetGoal } from '../../sim/goals.ts';
import { hurtByTouch } from '../../sim/hero.ts';
import { FACINGS, facingOf } from '../../sim/input.ts';
import { launchShot } from '../../sim/shots.ts';
import { randomBetween } from '../../sim/random.ts';
import { CELL, FULL_RATE, HERO, SHOT, ticks } from '../../sim/tuning.ts';
import { unitState, type Shot, type Unit, type World } from '../../sim/state.ts';
import { pursue } from '../chasers/play.ts';
import type { Play } from '../play.ts';
import { isInDen } from './den.ts';
import { arenaOf } from './rules.ts';
import { BOSS_HALF, bossSpawnOf } from './spawn.ts';

export type BossState = 'asleep' | 'chase' | 'wind-up' | 'dash' | 'recover' | 'aim' | 'dead';

export interface Boss extends Unit {
  state: BossState;
  /** What is left of the state, in hundredths of a tick, as Slow changes its rate. */
  timer: number;
  /** The direction of its attack, as one tick of travel. */
  aimX: number;
  aimY: number;
  /** Its room has no place for it, so it stands still. */
  readonly stuck: boolean;
}

declare module '../../sim/state.ts' {
  interface World {
    boss: Boss | null;
  }
}

declare module '../../sim/events.ts' {
  interface Events {
    boss: { type: `boss-${'woke' | 'hit' | 'died' | 'wind-up' | 'dash' | 'slam' | 'aim' | 'shot'}` };
  }
}

export const BOSS = {
  health: 220,
  speed: 250,
  half: BOSS_HALF,
  damage: 18,
  shortestChaseTicks: ticks(1.6),
  longestChaseTicks: ticks(2.6),
  windUpTicks: ticks(0.55),
  dashTicks: ticks(0.45),
  dashRate: 340,
  recoverTicks: ticks(0.55),
  aimTicks: ticks(0.6),
  shotSpeed: 720,
  /** The cosine and sine of the 12° between its shots, out of `of`. */
  spread: { cos: 9781, sin: 2079, of: 10_000 },
} as const;

function createBoss(level: Level): Boss | null {
  if (level.boss === NO_CELL) return null;
  const place = bossSpawnOf(level);
  const { x, y } = place ?? centreOf(level, level.boss);
  const { health } = BOSS;
  return {
    x,
    y,
    health,
    facing: 'down',
    moving: false,
    state: 'asleep',
    timer: 0,
    aimX: 0,
    aimY: 0,
    stuck: !place,
  };
}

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

function enterState(boss: Boss, state: BossState, duration: number): void {
  boss.state = state;
  boss.timer = duration * FULL_RATE;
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

function runBoss(world: World): void {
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
  if (!isInDen(world, boss)) Object.assign(boss, centreOf(world.level, world.level.boss));
  if (boss.timer <= 0) finishState(world, boss);
  if (touchesBoss(world, boss, world.hero, HERO.half)) hurtByTouch(world, BOSS.damage, 'boss');
}

function stopShot(world: World, shot: Shot, damage: number): boolean {
  const { boss } = world;
  if (!isBossAwake(boss) || !touchesBoss(world, boss, shot, SHOT.half)) return false;
  if (!isInDen(world, world.hero)) {
    world.events.push(eventAt(shot, { type: 'shot-blocked' }));
    return true;
  }
  boss.health = Math.max(0, boss.health - damage);
  if (boss.health === 0) {
    enterState(boss, 'dead', 0);
    boss.moving = false;
    meetGoal(world, world.level.boss);
  }
  world.events.push(eventAt(boss, { type: boss.health > 0 ? 'boss-hit' : 'boss-died' }));
  return true;
}

function hashLevel(level: Level): string {
  const arena = arenaOf(level);
  return [level.boss, arena && [arena.x, arena.y, arena.width, arena.height]].join(';');
}

export default {
  state: {
    start: (level) => ({ boss: createBoss(level) }),
    copy: ({ level, boss }) => ({ boss: boss && Object.assign(createBoss(level)!, boss) }),
  },
  stopShot,
  afterShots: runBoss,
  hashLevel: { boss: hashLevel },
  hashState: ({ boss }) => boss && [unitState(boss), boss.state, boss.timer, boss.aimX, boss.aimY],
} satisfies Play<'boss'>;
