import { cellAt, NO_CELL, roleAt, type Cell } from '../level/level.ts';
import { isInLeverReach, LEVER_REACH } from '../level/rules.ts';
import { touchedCells } from './contact.ts';
import { eventAt } from './events.ts';
import { centreOf, laneOf } from './geometry.ts';
import { USE, type Input } from './input.ts';
import { PLATE, UNITS_PER_PIXEL } from './tuning.ts';
import type { World } from './world.ts';

function fire(world: World, cell: Cell): void {
  const trigger = world.wiring.triggerAt.get(cell);
  if (!trigger) return;
  const { circuit, role } = trigger;
  const place = centreOf(world.level, cell);
  world.fired.add(cell);
  world.changes++;
  world.events.push(eventAt(place, { type: role, cell }));
  if (world.open[circuit]) return;
  world.open[circuit] = 1;
  if (world.wiring.circuits[circuit].panels.length > 0) {
    world.events.push(eventAt(place, { type: 'gates-opened', circuit }));
  }
}

/** The levers on or around the hero's cell that have not been pulled. No other can be in reach. */
export function leversAround({ level, hero, fired }: World): Cell[] {
  return LEVER_REACH.map((offset) =>
    cellAt(level, laneOf(hero.x) + offset[0], laneOf(hero.y) + offset[1]),
  ).filter((cell) => cell !== NO_CELL && roleAt(level, cell) === 'lever' && !fired.has(cell));
}

/** The nearest lever in reach that has not been pulled, or `NO_CELL`. */
export function leverInReach(world: World): Cell {
  let nearest = NO_CELL;
  let least = Infinity;
  for (const cell of leversAround(world)) {
    const lever = centreOf(world.level, cell);
    const dx = lever.x - world.hero.x;
    const dy = lever.y - world.hero.y;
    if (!isInLeverReach(dx, dy, UNITS_PER_PIXEL) || dx * dx + dy * dy >= least) continue;
    nearest = cell;
    least = dx * dx + dy * dy;
  }
  return nearest;
}

export function pullLever(world: World, input: Input): void {
  if (input & USE) fire(world, leverInReach(world));
}

export function pressPlates(world: World): void {
  const touched = touchedCells(world.level, world.hero, 'plate', PLATE.half);
  if (touched.length === 0 && world.plates.length === 0) return;
  const contacts = touched
    .filter((cell) => !world.fired.has(cell))
    .map((cell) => ({ cell, ticks: (world.plates.find((plate) => plate.cell === cell)?.ticks ?? 0) + 1 }));
  for (const { cell, ticks } of contacts) if (ticks >= PLATE.tripTicks) fire(world, cell);
  world.plates = contacts.filter(({ ticks }) => ticks < PLATE.tripTicks);
}
