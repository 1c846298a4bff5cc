import { cellsWithRole, NO_CELL, type Cell, type Level } from '../level/level.ts';
import { allGatesShut, type OpenCircuits } from '../level/rules.ts';
import { wiringOf, type Wiring } from '../level/wiring.ts';
import { bossSpawnOf } from './boss-spawn.ts';
import type { GameEvent } from './events.ts';
import { centreOf, type Point } from './geometry.ts';
import type { Facing } from './input.ts';
import { BOSS, CHASER, HERO, HEROES, type HeroId } from './tuning.ts';

export interface Unit extends Point {
  health: number;
  facing: Facing;
  /** Whether it moved in the last tick. */
  moving: boolean;
}

/** Its timers count ticks down to 0. */
export interface Hero extends Unit {
  readonly id: HeroId;
  safeFor: number;
  /** In hundredths of a tick, as Volley changes its rate. */
  reload: number;
  abilityFor: number;
  cooldown: number;
  /** The direction that a dash is locked to: -1, 0 or 1 on each axis. */
  dashX: number;
  dashY: number;
}

export interface Chaser extends Unit {
  /** The cell it started on, which names it for its whole life. */
  readonly id: Cell;
}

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

export interface Shot extends Point {
  readonly id: number;
  readonly byBoss: boolean;
  readonly dx: number;
  readonly dy: number;
  /** In hundredths of a tick. */
  life: number;
}

export interface PlateContact {
  readonly cell: Cell;
  readonly ticks: number;
}

/** A run in progress. Plain data, changed only by `step`. */
export interface World {
  readonly level: Level;
  readonly wiring: Wiring;
  /** How many steps have been taken. */
  tick: number;
  status: 'playing' | 'won' | 'lost';
  random: number;
  hero: Hero;
  /** The living ones, in reading order of their starts. */
  chasers: Chaser[];
  boss: Boss | null;
  shots: Shot[];
  shotsFired: number;
  open: OpenCircuits;
  /** The cells of the triggers that have fired, in the order that they did. */
  fired: Set<Cell>;
  /** Plates that the hero is on and that have not yet tripped. */
  plates: readonly PlateContact[];
  keyHeld: boolean;
  /** Goes up whenever a trigger fires or a goal is met, so that what was worked out before is known to be stale. */
  changes: number;
  /** What happened in the last tick. */
  events: GameEvent[];
}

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

function createChaser(level: Level, id: Cell): Chaser {
  const { x, y } = centreOf(level, id);
  return { x, y, health: CHASER.health, facing: 'down', moving: false, id };
}

function createHero(level: Level, id: HeroId): Hero {
  const { x, y } = centreOf(level, level.start);
  return {
    x,
    y,
    health: HEROES[id].health,
    facing: 'down',
    moving: false,
    id,
    safeFor: HERO.spawnSafeTicks,
    reload: 0,
    abilityFor: 0,
    cooldown: 0,
    dashX: 0,
    dashY: 0,
  };
}

export function createWorld(level: Level, hero: HeroId, seed: number): World {
  if (level.start === NO_CELL) throw new Error('The level has no start, so it cannot be played.');
  const wiring = wiringOf(level);
  return {
    level,
    wiring,
    tick: 0,
    status: 'playing',
    random: seed | 0,
    hero: createHero(level, hero),
    chasers: Array.from(cellsWithRole(level, 'chaser'), (cell) => createChaser(level, cell)),
    boss: createBoss(level),
    shots: [],
    shotsFired: 0,
    open: allGatesShut(wiring),
    fired: new Set(),
    plates: [],
    keyHeld: false,
    changes: 0,
    events: [],
  };
}

function cloneShot({ x, y, id, byBoss, dx, dy, life }: Shot): Shot {
  return { x, y, id, byBoss, dx, dy, life };
}

/**
 * A copy that runs on by itself, for undo, seeking and looking ahead.
 * Nothing is copied by spreading: V8 gives such copies another shape, which halves the speed of `step`.
 */
export function cloneWorld(world: World): World {
  const { level, hero, boss } = world;
  return {
    level,
    wiring: world.wiring,
    tick: world.tick,
    status: world.status,
    random: world.random,
    hero: Object.assign(createHero(level, hero.id), hero),
    chasers: world.chasers.map((chaser) => Object.assign(createChaser(level, chaser.id), chaser)),
    boss: boss && Object.assign(createBoss(level)!, boss),
    shots: world.shots.map(cloneShot),
    shotsFired: world.shotsFired,
    open: world.open.slice(),
    fired: new Set(world.fired),
    plates: world.plates,
    keyHeld: world.keyHeld,
    changes: world.changes,
    events: [],
  };
}
