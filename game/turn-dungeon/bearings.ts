// Where a cell lies, as seen from the hero's.
import { cellX, cellY, type Cell } from '../level/level.ts';
import { laneOf } from '../sim/geometry.ts';
import { facingOf } from '../sim/input.ts';
import type { World } from '../sim/state.ts';

function offsetTo({ level, hero }: World, cell: Cell): [dx: number, dy: number] {
  return [cellX(level, cell) - laneOf(hero.x), cellY(level, cell) - laneOf(hero.y)];
}

/** Such as "3 right and 1 up". */
export function wayTo(world: World, cell: Cell): string {
  const [dx, dy] = offsetTo(world, cell);
  const parts = [dx && `${Math.abs(dx)} ${facingOf(dx, 0)}`, dy && `${Math.abs(dy)} ${facingOf(0, dy)}`];
  return parts.filter(Boolean).join(' and ') || 'here';
}

/** In cells, along the longer way. */
export function distanceTo(world: World, cell: Cell): number {
  return Math.max(...offsetTo(world, cell).map(Math.abs));
}
