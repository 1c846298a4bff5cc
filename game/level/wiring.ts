import { cellsWithRole, neighbour, NO_CELL, oncePerLevel, roleAt, type Cell, type Level } from './level.ts';

/** The circuit of every cell that can be walked on. It is always open. */
export const WALKABLE = 0;
/** The circuit of walls and solid props. It never opens. */
export const SOLID = 1;
/** Circuits from here on join triggers to panels. */
export const FIRST_CIRCUIT = 2;

/** Gate cells joined up, down, left or right. */
export interface Panel {
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** Its pair number, or 0. */
  readonly pair: number;
  readonly circuit: number;
}

export interface Trigger {
  readonly cell: Cell;
  readonly role: 'lever' | 'plate';
  /** Its pair number, or 0. */
  readonly pair: number;
  readonly circuit: number;
}

/** Any one of its triggers opens all of its panels. In a miswired map either list may be empty. */
export interface Circuit {
  readonly triggers: readonly Trigger[];
  readonly panels: readonly Panel[];
}

export interface Wiring {
  /** In reading order of their first cells. */
  readonly panels: readonly Panel[];
  /** In reading order. */
  readonly triggers: readonly Trigger[];
  readonly triggerAt: ReadonlyMap<Cell, Trigger>;
  readonly circuits: readonly Circuit[];
  /** For each cell, the circuit that must be open to walk on it. */
  readonly locks: Int32Array;
}

/** Walks one panel breadth first, which decides its number, and marks its cells as taken. */
function walkPanel(level: Level, first: Cell, taken: Uint8Array): { cells: Cell[]; pair: number } {
  const cells = [first];
  let pair = 0;
  taken[first] = 1;
  for (let head = 0; head < cells.length; head++) {
    pair ||= level.digits[cells[head]];
    for (let side = 0; side < 4; side++) {
      const next = neighbour(level, cells[head], side);
      if (next === NO_CELL || taken[next] || roleAt(level, next) !== 'gate') continue;
      taken[next] = 1;
      cells.push(next);
    }
  }
  return { cells: cells.length > 2 ? cells.sort((a, b) => a - b) : cells, pair };
}

export const wiringOf = oncePerLevel((level): Wiring => {
  const circuits: { triggers: Trigger[]; panels: Panel[] }[] = [];
  const addCircuit = (): number => circuits.push({ triggers: [], panels: [] }) - 1;
  while (circuits.length < FIRST_CIRCUIT) addCircuit();
  const numbered: number[] = [];
  const inReadingOrder: number[] = [];
  /** Hands out circuits to one list: by number, or else the n-th bare one to the n-th bare member. */
  const circuitDealer = (): ((pair: number) => number) => {
    let bare = 0;
    return (pair) => (pair ? (numbered[pair] ??= addCircuit()) : (inReadingOrder[bare++] ??= addCircuit()));
  };

  const { tiles } = level;
  const lockOfTile = Uint8Array.from(level.registry.tiles, (tile) => (tile.solid ? SOLID : WALKABLE));
  const locks = new Int32Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) locks[cell] = lockOfTile[tiles[cell]];

  const panels: Panel[] = [];
  const taken = new Uint8Array(tiles.length);
  const circuitOfPanel = circuitDealer();
  for (const first of cellsWithRole(level, 'gate')) {
    if (taken[first]) continue;
    const { cells, pair } = walkPanel(level, first, taken);
    const panel = { cells, pair, circuit: circuitOfPanel(pair) };
    for (const cell of cells) locks[cell] = panel.circuit;
    panels.push(panel);
    circuits[panel.circuit].panels.push(panel);
  }

  const triggerAt = new Map<Cell, Trigger>();
  const circuitOfTrigger = circuitDealer();
  for (const cell of cellsWithRole(level, 'lever', 'plate')) {
    const pair = level.digits[cell];
    const trigger = {
      cell,
      role: roleAt(level, cell) as Trigger['role'],
      pair,
      circuit: circuitOfTrigger(pair),
    };
    triggerAt.set(cell, trigger);
    circuits[trigger.circuit].triggers.push(trigger);
  }
  return { panels, triggers: [...triggerAt.values()], triggerAt, circuits, locks };
});

/** The gate cells that a trigger opens, in reading order. */
export function cellsOpenedBy(wiring: Wiring, trigger: Trigger): Cell[] {
  return wiring.circuits[trigger.circuit].panels.flatMap((panel) => panel.cells).sort((a, b) => a - b);
}
