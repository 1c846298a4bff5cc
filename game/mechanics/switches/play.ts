import { NO_CELL, type Cell, type Level } from '../../level/level.ts';
import { overlapsSolid } from '../../sim/collision.ts';
import { cellUnder, laneOf } from '../../sim/geometry.ts';
import type { World } from '../../sim/state.ts';
import { CELL, HERO } from '../../sim/tuning.ts';
import { sendFrom, type Hashed, type Play } from '../play.ts';
import { FLIP, shuttersFlippedBy, shuttersOf, switchesOf, switchFrom } from './deeds.ts';

declare module '../../sim/events.ts' {
  interface Events {
    switches: { type: 'switch' | 'switch-jammed'; cell: Cell };
  }
}

export function switchInReach({ level, hero }: World): Cell {
  return switchesOf(level).length === 0 ? NO_CELL : switchFrom(level, cellUnder(level, hero));
}

/** A shutter that rises under the hero's edge nudges it into its own cell. */
function stepClear(world: World): void {
  const { hero } = world;
  if (!overlapsSolid(world, hero.x, hero.y, HERO.half)) return;
  const inLane = (at: number): number =>
    Math.min(Math.max(at, laneOf(at) * CELL + HERO.half), (laneOf(at) + 1) * CELL - HERO.half);
  hero.x = inLane(hero.x);
  hero.y = inLane(hero.y);
}

function flip(world: World, cell: Cell): void {
  const { level, hero } = world;
  const isFree = FLIP.allows(level, world, cell, cellUnder(level, hero));
  sendFrom(world, cell, { type: isFree ? 'switch' : 'switch-jammed', cell });
  if (!isFree) return;
  FLIP.apply(level, world, cell);
  world.changes++;
  stepClear(world);
}

/** Shutters are named by their first cells, so that the numbers in the map do not show. */
function hashSwitches(level: Level): Hashed {
  return Array.from(switchesOf(level), (cell) => [
    cell,
    shuttersFlippedBy(level, cell).map(({ cells }) => cells[0]),
  ]);
}

export default {
  use: {
    around: (world) => [switchInReach(world)].filter((cell) => cell !== NO_CELL),
    inReach: switchInReach,
    work: flip,
    needsPress: true,
  },
  hashLevel: {
    switch: hashSwitches,
    shutter: (level) => shuttersOf(level).map(({ cells, startsOpen }) => [startsOpen, cells]),
  },
  hashState: ({ level, open, useHeld }) => [shuttersOf(level).map(({ circuit }) => open[circuit]), useHeld],
} satisfies Play;
