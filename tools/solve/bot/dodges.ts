import { isBossAwake } from '../../../game/mechanics/boss/play.ts';
import { freeTravel, moveBody } from '../../../game/sim/collision.ts';
import { lengthOf, type Point } from '../../../game/sim/geometry.ts';
import type { Input } from '../../../game/sim/input.ts';
import { CELL, HERO, HEROES } from '../../../game/sim/tuning.ts';
import type { World } from '../../../game/sim/world.ts';
import { HEADINGS, STRAIGHT, type Heading } from './ground.ts';
import type { Tactics } from './tactics.ts';

/** An input to hold for a while, before going on as usual. */
export interface Move {
  readonly input: Input;
  readonly ticks: number;
  readonly withAbility: boolean;
}

export const CARRY_ON: Move = { input: 0, ticks: 0, withAbility: false };

const STANDING: Heading = { dx: 0, dy: 0, length: STRAIGHT, input: 0 };

/** Walls further off than this do not hem the hero in. */
const ELBOW_ROOM = 3 * CELL;
/** An enemy further off than this is no threat. */
const FAR = 12 * CELL;

/** How far the nearer wall is along one axis. */
function elbowRoom(world: World, { x, y }: Point, sideways: boolean): number {
  const free = (distance: number): number => Math.abs(freeTravel(world, x, y, HERO.half, sideways, distance));
  return Math.min(free(ELBOW_ROOM), free(-ELBOW_ROOM));
}

/** How far from enemies and from walls this run would end. Counting walls keeps the hero circling, out of corners. */
function roomAfter(world: World, { dx, dy, length }: Heading, ticks: number): number {
  const { hero, boss, chasers } = world;
  const place = { x: hero.x, y: hero.y };
  const run = Math.floor((HEROES[hero.id].speed * ticks * STRAIGHT) / length);
  moveBody(world, place, HERO.half, dx * run, dy * run);
  const enemies = isBossAwake(boss) ? [boss, ...chasers] : chasers;
  const lead = enemies.reduce((least, { x, y }) => Math.min(least, lengthOf(x - place.x, y - place.y)), FAR);
  return 2 * lead + elbowRoom(world, place, true) + elbowRoom(world, place, false);
}

/** Standing still and running each way, the likeliest escapes first. */
export function dodgesOf(world: World, tactics: Tactics): Move[] {
  return [STANDING, ...HEADINGS]
    .flatMap((heading) =>
      tactics.dodges.map((ticks) => ({ heading, ticks, room: roomAfter(world, heading, ticks) })),
    )
    .sort((a, b) => b.room - a.room)
    .map(({ heading, ticks }) => ({ input: heading.input, ticks, withAbility: false }));
}
