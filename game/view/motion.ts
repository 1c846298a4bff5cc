import { BLOCK } from '../mechanics/blocks/play.ts';
import type { Point } from '../sim/geometry.ts';
import type { Hero, World } from '../sim/world.ts';
import { mixPoints } from './space.ts';

type Mover = 'hero' | 'ghost' | 'boss' | `shot/${number}` | /* a chaser's id */ number;

/** Where everything stood at one tick. The world is changed in place, so these are copies. */
export type Positions = ReadonlyMap<Mover, Point>;

/** What is drawn: a world, and another run's hero to race against. */
export interface Actors {
  readonly world: World;
  readonly ghost?: Hero;
}

export function positionsOf({ world, ghost }: Actors): Positions {
  const positions = new Map<Mover, Point>();
  const note = (mover: Mover, unit?: Point | null): void => {
    if (unit) positions.set(mover, { x: unit.x, y: unit.y });
  };
  note('hero', world.hero);
  note('ghost', ghost);
  note('boss', world.boss);
  for (const chaser of world.chasers) note(chaser.id, chaser);
  for (const shot of world.shots) note(`shot/${shot.id}`, shot);
  return positions;
}

/** The actors part of the way from where they stood to where they stand. Chasers that are not wanted are left out. */
export function interpolate(
  { world, ghost }: Actors,
  earlier: Positions,
  fraction: number,
  isWanted: (chaser: Point) => boolean,
): Actors {
  const { slide } = world;
  const moved = <T extends Point>(mover: Mover, unit: T): T => ({
    ...unit,
    ...mixPoints(earlier.get(mover) ?? unit, unit, fraction),
  });
  return {
    ghost: ghost && moved('ghost', ghost),
    world: {
      ...world,
      hero: moved('hero', world.hero),
      slide: slide && { ...slide, ticksLeft: Math.min(BLOCK.slideTicks, slide.ticksLeft + 1 - fraction) },
      boss: world.boss && moved('boss', world.boss),
      chasers: world.chasers.filter(isWanted).map((chaser) => moved(chaser.id, chaser)),
      shots: world.shots.map((shot) => moved(`shot/${shot.id}`, shot)),
    },
  };
}
