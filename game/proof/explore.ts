import { NO_CELL, oncePerLevel, type Cell, type Level } from '../level/level.ts';
import { firingCells, triggersFiredFrom, type OpenCircuits } from '../level/rules.ts';
import { wiringOf, type Trigger } from '../level/wiring.ts';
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

/** For each cell, 1 if some trigger can be fired from it. */
const firingMapOf = oncePerLevel((level): Uint8Array => {
  const fires = new Uint8Array(level.tiles.length);
  for (const trigger of wiringOf(level).triggers)
    for (const cell of firingCells(level, trigger)) fires[cell] = 1;
  return fires;
});

/** A typed array's own `filter` is many times slower. */
function marked(cells: Int32Array, marks: Uint8Array): Cell[] {
  const found: Cell[] = [];
  for (let index = 0; index < cells.length; index++) if (marks[cells[index]] !== 0) found.push(cells[index]);
  return found;
}

/**
 * Floods from a cell, firing triggers and going on through the gates they open.
 * Gates open only when the flood has nowhere else to go, so a way that needs no lever is found first.
 */
export function explore(level: Level, start: Cell, alreadyOpen: OpenCircuits): Exploration {
  const wiring = wiringOf(level);
  const fires = firingMapOf(level);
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
    for (const from of marked(cells, fires))
      for (const trigger of triggersFiredFrom(level, from)) if (!open[trigger.circuit]) fire(trigger, from);
  }
  return { reached, cameFrom, open, openedBy };
}
