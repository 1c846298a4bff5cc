import { NO_CELL, type Cell, type Level } from '../../level/level.ts';
import { isInLeverReach, triggersFiredFrom } from '../../level/rules.ts';
import { circuitNamesOf, wiringOf } from '../../level/wiring.ts';
import { getsAt, touchedCells } from '../../sim/contact.ts';
import { cellUnder, centreOf } from '../../sim/geometry.ts';
import { half, ticks, UNITS_PER_PIXEL } from '../../sim/tuning.ts';
import type { World } from '../../sim/state.ts';
import { sendFrom, type Hashed, type Play } from '../play.ts';

export interface PlateContact {
  readonly cell: Cell;
  readonly ticks: number;
}

declare module '../../sim/state.ts' {
  interface World {
    /** The cells of the triggers that have fired, in the order that they did. */
    fired: Set<Cell>;
    /** Plates that the hero is on and that have not yet tripped. */
    plates: readonly PlateContact[];
  }
}

declare module '../../sim/events.ts' {
  interface Events {
    triggers: { type: 'lever' | 'plate'; cell: Cell };
    /** Its place is the trigger's; the circuit tells which panels opened. */
    gates: { type: 'gates-opened'; circuit: number };
  }
}

export const PLATE = { half: half(52), tripTicks: ticks(0.25) } as const;

function fire(world: World, cell: Cell): void {
  const trigger = world.wiring.triggerAt.get(cell);
  if (!trigger || trigger.role === 'socket') return;
  const { circuit, role } = trigger;
  world.fired.add(cell);
  world.changes++;
  sendFrom(world, cell, { type: role, cell });
  if (world.open[circuit]) return;
  world.open[circuit] = 1;
  if (world.wiring.circuits[circuit].panels.length > 0) {
    sendFrom(world, cell, { type: 'gates-opened', circuit });
  }
}

/** The levers on or around the hero's cell that have not been pulled. No other can be in reach. */
export function leversAround({ level, hero, fired }: World): Cell[] {
  return triggersFiredFrom(level, cellUnder(level, hero))
    .filter(({ role, cell }) => role === 'lever' && !fired.has(cell))
    .map(({ cell }) => cell);
}

/** The nearest lever in reach that has not been pulled, or `NO_CELL`. */
function leverInReach(world: World): Cell {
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

function pressPlates(world: World): void {
  const touched = touchedCells(world.level, world.hero, 'plate', PLATE.half);
  if (touched.length === 0 && world.plates.length === 0) return;
  const contacts = touched
    .filter((cell) => !world.fired.has(cell) && getsAt(world.level, world.hero, cell, PLATE.half))
    .map((cell) => ({ cell, ticks: (world.plates.find((plate) => plate.cell === cell)?.ticks ?? 0) + 1 }));
  for (const { cell, ticks } of contacts) if (ticks >= PLATE.tripTicks) fire(world, cell);
  world.plates = contacts.filter(({ ticks }) => ticks < PLATE.tripTicks);
}

function hashTriggers(level: Level): Hashed {
  const names = circuitNamesOf(level);
  return wiringOf(level).triggers.map(({ cell, role, circuit }) => [cell, role, names[circuit]]);
}

export default {
  state: {
    start: () => ({ fired: new Set<Cell>(), plates: [] }),
    copy: ({ fired, plates }) => ({ fired: new Set(fired), plates }),
  },
  use: { around: leversAround, inReach: leverInReach, work: fire },
  isBusy: (world) => world.plates.length > 0,
  beforeShots: pressPlates,
  hashLevel: { lever: hashTriggers, plate: hashTriggers, gate: null },
  // The open circuits follow from the fired triggers.
  hashState: ({ fired, plates }) => [[...fired], plates.map(({ cell, ticks }) => [cell, ticks])].join(';'),
} satisfies Play<'fired' | 'plates'>;
