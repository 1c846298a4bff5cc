import { regionsOf } from '../proof/flood.ts';
import { groupedBy } from './collections.ts';
import { cellsWithRole, NO_CELL, oncePerLevel, roleAt, tileAt, type Cell, type Level } from './level.ts';
import { ROLES, rolesWith, type Role, type RoleWith } from './registry.ts';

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
  readonly role: RoleWith<'firedFrom'>;
  /** Its pair number, or 0. */
  readonly pair: number;
  readonly circuit: number;
}

/** Any one of its triggers opens all of its panels. In a miswired map either list may be empty. */
export interface Circuit {
  readonly triggers: readonly Trigger[];
  readonly panels: readonly Panel[];
}

/** Cells with a circuit of their own, which no trigger opens: a locked door, or shutters that move alike. */
export interface Barrier {
  readonly role: RoleWith<'barrier'>;
  readonly cells: readonly Cell[];
  readonly pair: number;
  readonly circuit: number;
  readonly startsOpen: boolean;
}

/** Finds the trigger on a cell. A `Map` of a million triggers would take ten times the memory. */
class TriggerIndex {
  private readonly triggers: readonly Trigger[];
  /** For each cell, its trigger's place in `triggers` from 1, or 0. */
  private readonly places: Int32Array;

  constructor(triggers: readonly Trigger[], cellCount: number) {
    this.triggers = triggers;
    this.places = new Int32Array(cellCount);
    triggers.forEach(({ cell }, index) => (this.places[cell] = index + 1));
  }

  has(cell: Cell): boolean {
    return cell !== NO_CELL && this.places[cell] > 0;
  }

  get(cell: Cell): Trigger | undefined {
    return this.has(cell) ? this.triggers[this.places[cell] - 1] : undefined;
  }
}

export interface Wiring {
  /** In reading order of their first cells. */
  readonly panels: readonly Panel[];
  /** In reading order. */
  readonly triggers: readonly Trigger[];
  readonly triggerAt: TriggerIndex;
  /** Their circuits are numbered on from the end of `circuits`, which does not list them. */
  readonly barriers: readonly Barrier[];
  readonly circuits: readonly Circuit[];
  /** For each cell, the circuit that must be open to walk on it. */
  readonly locks: Int32Array;
}

function stretchesOf(level: Level, role: Role): Iterable<Int32Array> {
  return regionsOf(level, (cell) => roleAt(level, cell) === role, cellsWithRole(level, role));
}

function barrierCells(level: Level, role: Barrier['role']): Cell[][] {
  if (ROLES[role].barrier === 'numbered') {
    const kindOf = (cell: Cell): number => 2 * level.digits[cell] + Number(tileAt(level, cell).solid);
    return [...groupedBy(cellsWithRole(level, role), kindOf).values()];
  }
  return Array.from(stretchesOf(level, role), (cells) => [...cells]);
}

function locksWithoutCircuits({ tiles, registry }: Level): Int32Array {
  const lockOfTile = new Uint8Array(registry.tiles.map((tile) => (tile.solid ? SOLID : WALKABLE)));
  const locks = new Int32Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) locks[cell] = lockOfTile[tiles[cell]];
  return locks;
}

function triggerRoleAt(level: Level, cell: Cell): Trigger['role'] {
  const { on, role } = tileAt(level, cell);
  return on ?? (role as Trigger['role']);
}

const NONE: never[] = [];

/** Most lists get one item, and a first `push` would reserve room for many. */
function appended<Item>(list: Item[], item: Item): Item[] {
  if (list === NONE) return [item];
  list.push(item);
  return list;
}

export const wiringOf = oncePerLevel((level): Wiring => {
  const circuits: { triggers: Trigger[]; panels: Panel[] }[] = [];
  const addCircuit = (): number => circuits.push({ triggers: NONE, panels: NONE }) - 1;
  while (circuits.length < FIRST_CIRCUIT) addCircuit();
  const numbered: number[] = [];
  const inReadingOrder: number[] = [];
  /** Hands out circuits to one list: by number, or else the n-th bare one to the n-th bare member. */
  const circuitDealer = (): ((pair: number) => number) => {
    let bare = 0;
    return (pair) => (pair ? (numbered[pair] ??= addCircuit()) : (inReadingOrder[bare++] ??= addCircuit()));
  };

  const locks = locksWithoutCircuits(level);
  const panels: Panel[] = [];
  const circuitOfPanel = circuitDealer();
  for (const joined of stretchesOf(level, 'gate')) {
    // A panel has the first number that a flood from its first cell meets.
    const pair = level.digits[joined.find((cell) => level.digits[cell] > 0) ?? joined[0]];
    const cells = joined.length > 1 ? [...joined.toSorted()] : [joined[0]];
    const panel = { cells, pair, circuit: circuitOfPanel(pair) };
    for (const cell of cells) locks[cell] = panel.circuit;
    panels.push(panel);
    circuits[panel.circuit].panels = appended(circuits[panel.circuit].panels, panel);
  }

  const circuitOfTrigger = circuitDealer();
  const triggers: Trigger[] = [];
  cellsWithRole(level, ...rolesWith('firedFrom')).forEach((cell) => {
    const role = triggerRoleAt(level, cell);
    const pair = level.digits[cell];
    if (pair === 0 && ROLES[role].needsNumber) return;
    const trigger = { cell, role, pair, circuit: circuitOfTrigger(pair) };
    triggers.push(trigger);
    circuits[trigger.circuit].triggers = appended(circuits[trigger.circuit].triggers, trigger);
  });

  let nextCircuit = circuits.length;
  const barriers = rolesWith('barrier').flatMap((role) =>
    barrierCells(level, role).map((cells): Barrier => {
      const circuit = nextCircuit++;
      for (const cell of cells) locks[cell] = circuit;
      return {
        role,
        cells,
        pair: level.digits[cells[0]],
        circuit,
        startsOpen: !tileAt(level, cells[0]).solid,
      };
    }),
  );
  return { panels, triggers, triggerAt: new TriggerIndex(triggers, locks.length), barriers, circuits, locks };
});

/**
 * Names each circuit by its first trigger, so that the pair numbers in the map do not show in a hash.
 * A gate that nothing opens is one more solid cell, and so is a barrier, which its mechanic hashes.
 */
export function circuitNamesOf(level: Level): number[] {
  const { circuits, barriers } = wiringOf(level);
  const names = circuits.map(({ triggers }, circuit) => {
    if (circuit === WALKABLE) return WALKABLE;
    return triggers.length > 0 ? FIRST_CIRCUIT + triggers[0].cell : SOLID;
  });
  return names.concat(barriers.map(() => SOLID));
}

/** The gate cells that a trigger opens, in reading order. */
export function cellsOpenedBy(wiring: Wiring, trigger: Trigger): Cell[] {
  return wiring.circuits[trigger.circuit].panels.flatMap((panel) => panel.cells).sort((a, b) => a - b);
}

/** How many triggers, or panels, have no number and so pair in reading order. */
export function countBare(ends: readonly { pair: number }[]): number {
  return ends.reduce((count, { pair }) => count + Number(pair === 0), 0);
}
