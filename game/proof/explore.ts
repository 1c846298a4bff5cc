import { cellAt, cellX, cellY, neighbour, NO_CELL, type Cell, type Level } from '../level/level.ts';
import { isSolid, LEVER_REACH, type OpenCircuits } from '../level/rules.ts';
import { FIRST_CIRCUIT, wiringOf, type Trigger } from '../level/wiring.ts';

/** A trigger that the flood set off, and the cell from which it did. */
export interface Firing {
  readonly trigger: Trigger;
  readonly from: Cell;
}

export interface Exploration {
  /** For each cell, when the flood reached it, from 1; 0 if it never did. */
  readonly reached: Int32Array;
  /** For each reached cell, the neighbour that the flood came from. */
  readonly cameFrom: Int32Array;
  /** The circuits that are open in the end. */
  readonly open: OpenCircuits;
  /** For each circuit that the flood opened, what opened it. */
  readonly openedBy: readonly (Firing | undefined)[];
}

/** Calls `visit` for each cell from which the trigger can be fired. */
function forEachFiringCell(level: Level, trigger: Trigger, visit: (cell: Cell) => void): void {
  if (trigger.role === 'plate') return visit(trigger.cell);
  const x = cellX(level, trigger.cell);
  const y = cellY(level, trigger.cell);
  for (const offset of LEVER_REACH) {
    const cell = cellAt(level, x + offset[0], y + offset[1]);
    if (cell !== NO_CELL) visit(cell);
  }
}

export function canFire(level: Level, { reached }: Exploration, trigger: Trigger): boolean {
  let fires = false;
  forEachFiringCell(level, trigger, (cell) => (fires ||= reached[cell] > 0));
  return fires;
}

/**
 * Floods from a cell, firing triggers and going on through the gates they open; each cell is visited once.
 * Gates open only when the flood has nowhere else to go, so a way that needs no lever is found first.
 */
export function explore(level: Level, from: Cell, alreadyOpen: OpenCircuits): Exploration {
  const wiring = wiringOf(level);
  const cellCount = level.tiles.length;
  const open = alreadyOpen.slice();
  const openedBy = new Array<Firing | undefined>(open.length);
  const reached = new Int32Array(cellCount);
  const cameFrom = new Int32Array(cellCount).fill(NO_CELL);
  const queue = new Int32Array(cellCount);
  let size = 0;
  let justFired: number[] = [];

  const nearTrigger = new Uint8Array(cellCount);
  const markNear = (cell: Cell): void => void (nearTrigger[cell] = 1);
  for (const trigger of wiring.triggers) forEachFiringCell(level, trigger, markNear);

  const enter = (cell: Cell): void => {
    queue[size++] = cell;
    reached[cell] = size;
  };
  const fireAround = (cell: Cell): void => {
    const x = cellX(level, cell);
    const y = cellY(level, cell);
    for (const offset of LEVER_REACH) {
      const other = cellAt(level, x + offset[0], y + offset[1]);
      const trigger = wiring.triggerAt.get(other);
      if (!trigger || (trigger.role === 'plate' && other !== cell)) continue;
      if (open[trigger.circuit] || openedBy[trigger.circuit]) continue;
      openedBy[trigger.circuit] = { trigger, from: cell };
      justFired.push(trigger.circuit);
    }
  };
  const spread = (cell: Cell): void => {
    for (let side = 0; side < 4; side++) {
      const next = neighbour(level, cell, side);
      if (next === NO_CELL || reached[next]) continue;
      if (!isSolid(wiring, open, next)) {
        cameFrom[next] = cell;
        enter(next);
      } else if (wiring.locks[next] >= FIRST_CIRCUIT && cameFrom[next] === NO_CELL) {
        // Remembered, so that the flood resumes here if this gate opens.
        cameFrom[next] = cell;
      }
    }
  };

  if (from !== NO_CELL) enter(from);
  for (let head = 0; head < size;) {
    for (; head < size; head++) {
      if (nearTrigger[queue[head]]) fireAround(queue[head]);
      spread(queue[head]);
    }
    for (const circuit of justFired) {
      open[circuit] = 1;
      for (const panel of wiring.circuits[circuit].panels) {
        for (const cell of panel.cells) if (cameFrom[cell] !== NO_CELL) enter(cell);
      }
    }
    justFired = [];
  }
  return { reached, cameFrom, open, openedBy };
}
