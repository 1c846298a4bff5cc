import type { Rect } from '../art/bitmap.ts';
import { PALETTE } from '../art/palette.ts';
import type { Cell } from '../level/level.ts';
import { circuitStyle, styleOfPair } from '../scene/circuits.ts';
import type { GameEvent } from '../sim/events.ts';
import { centreOf, type Point } from '../sim/geometry.ts';
import { TICKS_PER_SECOND } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { distanceBetween } from './figures.ts';
import { isWithin, middleOf } from './space.ts';

/** Shows the player where something has opened. It is timed in ticks, so that it waits out a pause. */
export interface Beacon {
  readonly cell: Cell;
  readonly colour: number;
  readonly lastTick: number;
  /** It shows only while its cell is out of sight. */
  readonly isQuiet?: boolean;
}

export const BEACON_TICKS = 4 * TICKS_PER_SECOND;

/** One trigger may open thousands of panels. Only the nearest are pointed out. */
const MOST_BEACONS = 4;

/** The pointers run on an oval. This is its size, as a share of what can be seen. */
const ORBIT = 0.66;

function nearestOf(world: World, groups: readonly { cells: readonly Cell[] }[], colour: number): Beacon[] {
  return groups
    .map(({ cells }) => cells[cells.length >> 1])
    .map((cell) => ({ cell, distance: distanceBetween(world.hero, centreOf(world.level, cell)) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_BEACONS)
    .map(({ cell }) => ({ cell, colour, lastTick: world.tick + BEACON_TICKS }));
}

/** A switch is flipped again and again, so only shutters that cannot be seen to move are pointed out. */
export function barrierBeacons(world: World, hasMoved: (circuit: number) => boolean): Beacon[] {
  return world.wiring.barriers
    .filter(({ circuit }) => hasMoved(circuit))
    .flatMap(({ cells, pair }) => nearestOf(world, [{ cells }], pair ? styleOfPair(pair).colour : PALETTE.w))
    .map((beacon) => ({ ...beacon, isQuiet: true }));
}

export function beaconsFor(world: World, event: GameEvent): Beacon[] {
  const { level, wiring } = world;
  if (event.type === 'exit-opened') return nearestOf(world, [{ cells: [level.exit] }], PALETTE.w);
  if (event.type !== 'gates-opened') return [];
  return nearestOf(world, wiring.circuits[event.circuit].panels, circuitStyle(level, event.circuit).colour);
}

/** Where to draw the pointer to a place, or null if the place itself can be seen. */
export function pointerTo(target: Point, sight: Rect): Point | null {
  if (isWithin(sight, target)) return null;
  const middle = middleOf(sight);
  const dx = target.x - middle.x;
  const dy = target.y - middle.y;
  const share = ORBIT / 2 / Math.hypot(dx / sight.width, dy / sight.height);
  return { x: middle.x + dx * share, y: middle.y + dy * share };
}
