import type { Point } from './geometry.ts';
import { FULL_RATE, SHOT } from './tuning.ts';
import type { World } from './world.ts';

/** A shot starts in the middle of whoever fires it, so it can never start beyond a wall. */
export function launchShot(world: World, from: Point, dx: number, dy: number, byBoss: boolean): void {
  const life = SHOT.lifeTicks * FULL_RATE;
  world.shots.push({ x: from.x, y: from.y, id: world.shotsFired++, byBoss, dx: dx | 0, dy: dy | 0, life });
}
