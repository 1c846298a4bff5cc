import { cellsWithRole, type Cell, type Level } from '../../level/level.ts';
import { enemyRate } from '../../sim/abilities.ts';
import { moveBody } from '../../sim/collision.ts';
import { eventAt } from '../../sim/events.ts';
import { atRate, centreOf, strideToward, touches } from '../../sim/geometry.ts';
import { hurtByTouch } from '../../sim/hero.ts';
import { facingOf } from '../../sim/input.ts';
import { half, HERO, SHOT } from '../../sim/tuning.ts';
import { unitState, type Shot, type Unit, type World } from '../../sim/state.ts';
import type { Play } from '../play.ts';

export interface Chaser extends Unit {
  /** The cell it started on, which names it for its whole life. */
  readonly id: Cell;
}

declare module '../../sim/state.ts' {
  interface World {
    /** The living ones, in reading order of their starts. */
    chasers: Chaser[];
  }
}

declare module '../../sim/events.ts' {
  interface Events {
    chasers: { type: 'chaser-hit' | 'chaser-died'; id: number };
  }
}

/** A chaser meets walls with the hero's body, so that it fits through a one-cell door. */
export const CHASER = { health: 45, speed: 300, half: half(70), wallHalf: HERO.half, damage: 12 } as const;

function createChaser(level: Level, id: Cell): Chaser {
  const { x, y } = centreOf(level, id);
  return { x, y, health: CHASER.health, facing: 'down', moving: false, id };
}

/** One tick of walking straight at the hero. */
export function pursue(world: World, unit: Unit, halfSide: number, speed: number): void {
  const stride = strideToward(unit, world.hero, speed);
  if (stride.x !== 0 || stride.y !== 0) unit.facing = facingOf(stride.x, stride.y);
  unit.moving = moveBody(world, unit, halfSide, stride.x, stride.y);
}

function moveChasers(world: World): void {
  const speed = atRate(CHASER.speed, enemyRate(world));
  for (const chaser of world.chasers) {
    pursue(world, chaser, CHASER.wallHalf, speed);
    if (touches(chaser, world.hero, CHASER.half + HERO.half)) hurtByTouch(world, CHASER.damage, 'chaser');
  }
}

function hurtChaser(world: World, chaser: Chaser, damage: number): void {
  chaser.health -= damage;
  if (chaser.health <= 0) world.chasers.splice(world.chasers.indexOf(chaser), 1);
  world.events.push(
    eventAt(chaser, { type: chaser.health > 0 ? 'chaser-hit' : 'chaser-died', id: chaser.id }),
  );
}

function stopShot(world: World, shot: Shot, damage: number): boolean {
  for (const chaser of world.chasers) {
    if (!touches(shot, chaser, SHOT.half + CHASER.half)) continue;
    hurtChaser(world, chaser, damage);
    return true;
  }
  return false;
}

export default {
  state: {
    start: (level) => ({
      chasers: Array.from(cellsWithRole(level, 'chaser'), (cell) => createChaser(level, cell)),
    }),
    copy: ({ level, chasers }) => ({
      chasers: chasers.map((chaser) => Object.assign(createChaser(level, chaser.id), chaser)),
    }),
  },
  stopShot,
  afterShots: moveChasers,
  hashLevel: { chaser: (level) => cellsWithRole(level, 'chaser') },
  hashState: (world) => world.chasers.map(unitState),
} satisfies Play<'chasers'>;
