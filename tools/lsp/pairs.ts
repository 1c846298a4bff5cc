// The cells that work together, whichever mechanic they belong to.
import { tileAt, type Cell, type Level } from '../../game/level/level.ts';
import { PAIR_ORDER } from '../../game/level/registry.ts';
import { wiringOf, type Circuit } from '../../game/level/wiring.ts';

export interface Pair {
  /** Its place in the level's wiring. */
  readonly circuit: number;
  /** Its number, or 0. */
  readonly number: number;
  /** The cells that work it, such as levers. */
  readonly controls: readonly Cell[];
  /** The cells that they work, panel by panel. */
  readonly panels: readonly (readonly Cell[])[];
}

/** Undefined for a cell that takes no pair number. */
export function circuitAt(level: Level, cell: Cell): number | undefined {
  if (tileAt(level, cell).digits !== 'pair') return undefined;
  const { triggerAt, locks } = wiringOf(level);
  return triggerAt.get(cell)?.circuit ?? locks[cell];
}

function pairOf({ triggers, panels }: Circuit, circuit: number): Pair {
  return {
    circuit,
    number: (triggers.at(0) ?? panels.at(0))?.pair ?? 0,
    controls: triggers.map(({ cell }) => cell),
    panels: panels.map(({ cells }) => cells),
  };
}

export function pairAt(level: Level, cell: Cell): Pair | undefined {
  const circuit = circuitAt(level, cell);
  return circuit === undefined ? undefined : pairOf(wiringOf(level).circuits[circuit], circuit);
}

/** In reading order. */
export function cellsOf({ controls, panels }: Pair): Cell[] {
  return [...controls, ...panels.flat()].sort((a, b) => a - b);
}

/** One cell for each thing at the other end: a control's panels, or a panel's controls. */
export function otherEnds({ controls, panels }: Pair, cell: Cell): readonly Cell[] {
  return controls.includes(cell) ? panels.map(([first]) => first) : controls;
}

/** Each pair number in the order that they are handed out, with the first cell outside `own` that has it. */
export function numbersFor(level: Level, own: readonly Cell[]): { number: number; holder?: Cell }[] {
  const left = new Set(own);
  return PAIR_ORDER.map((number) => {
    const holder = level.digits.findIndex(
      (digits, cell) => digits === number && tileAt(level, cell).digits === 'pair' && !left.has(cell),
    );
    return { number, holder: holder < 0 ? undefined : holder };
  });
}
