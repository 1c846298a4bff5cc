import { NO_CELL, oncePerLevel, type Cell, type Level } from '../level/level.ts';
import { firingCells, triggersFiredFrom, type OpenCircuits } from '../level/rules.ts';
import { SOLID, WALKABLE, wiringOf, type Trigger } from '../level/wiring.ts';
import { Flood } from './flood.ts';

/** A trigger that the flood set off, and the cell from which it did. */
export interface Firing {
  readonly trigger: Trigger;
  readonly from: Cell;
}

export interface Exploration extends Pick<Flood, 'reached' | 'cameFrom'> {
  /** The circuits that are open in the end. */
  readonly open: OpenCircuits;
  /** For each circuit whose gates the flood opened, what opened it. */
  readonly openedBy: readonly (Firing | undefined)[];
}

export function canFire(level: Level, { reached, openedBy }: Exploration, trigger: Trigger): boolean {
  if (openedBy[trigger.circuit]?.trigger === trigger) return true;
  return firingCells(level, trigger).some((cell) => reached[cell] > 0);
}

/** For each cell, the circuit that can be fired from it. With none it is one that is always open, and with several one that never is. */
const circuitsFiredOf = oncePerLevel((level): Int32Array => {
  const fired = new Int32Array(level.tiles.length);
  for (const trigger of wiringOf(level).triggers)
    for (const cell of firingCells(level, trigger))
      fired[cell] = fired[cell] === WALKABLE ? trigger.circuit : SOLID;
  return fired;
});

/** The first of the cells, from a place among them, whose circuit is shut. */
function nextShut(cells: Int32Array, from: number, circuits: Int32Array, open: OpenCircuits): number {
  let index = from;
  while (index < cells.length && open[circuits[cells[index]]] !== 0) index++;
  return index;
}

/**
 * Floods from a cell, firing triggers and going on through the gates they open.
 * Gates open only when the flood has nowhere else to go, so a way that needs no lever is found first.
 */
export function explore(level: Level, start: Cell, alreadyOpen: OpenCircuits): Exploration {
  const wiring = wiringOf(level);
  const fired = circuitsFiredOf(level);
  const open = alreadyOpen.slice();
  for (const { circuit } of wiring.barriers) open[circuit] = 1;
  const openedBy = new Array<Firing | undefined>(open.length);
  const flood = new Flood(level);
  const { reached, cameFrom } = flood;

  const fire = (trigger: Trigger, from: Cell): void => {
    open[trigger.circuit] = 1;
    for (const { cells } of wiring.circuits[trigger.circuit].panels) {
      openedBy[trigger.circuit] ??= { trigger, from };
      for (const cell of cells) if (cameFrom[cell] !== NO_CELL) flood.enter(cell);
    }
  };
  const openings = { kinds: wiring.locks, open };

  if (start !== NO_CELL) flood.enter(start);
  for (let cells = flood.spread(openings); cells.length > 0; cells = flood.spread(openings)) {
    for (let at = 0; (at = nextShut(cells, at, fired, open)) < cells.length; at++)
      for (const trigger of triggersFiredFrom(level, cells[at]))
        if (!open[trigger.circuit]) fire(trigger, cells[at]);
  }
  return { reached, cameFrom, open, openedBy };
}
