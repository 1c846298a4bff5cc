// The cells that work together, whichever mechanic they belong to.
import {
  cellsWithRole,
  oncePerLevel,
  roleAt,
  tileAt,
  type Cell,
  type Level,
} from '../../game/level/level.ts';
import { isTrigger, PAIR_ORDER, ROLES, type Role } from '../../game/level/registry.ts';
import { FIRST_CIRCUIT, wiringOf } from '../../game/level/wiring.ts';
import mechanics from '../../game/mechanics/generated/rules.ts';
import { circuitStyle, type CircuitStyle } from '../../game/scene/circuits.ts';

export interface Pair {
  /** Its number, or 0. */
  readonly number: number;
  /** Whether only reading order joins its ends. */
  readonly isByOrder?: boolean;
  /** The cells that work it, such as levers. */
  readonly controls: readonly Cell[];
  /** The cells that they work, panel by panel. */
  readonly panels: readonly (readonly Cell[])[];
  /** What the first do to the second. */
  readonly verb: string;
  readonly style: CircuitStyle;
}

/** The paired roles of each mechanic that has no triggers. Their numbers are their own, and not the gates'. */
const OWN_NUMBERS = Object.values(mechanics)
  .map((rules) => (Object.keys(rules) as Role[]).filter((role) => ROLES[role].paired))
  .filter((roles) => roles.length > 0 && !roles.some(isTrigger));

/** Equal for two cells only if they would be joined by having the same number. */
function familyAt(level: Level, cell: Cell): number {
  return OWN_NUMBERS.findIndex((roles) => roles.includes(roleAt(level, cell)));
}

/** Whether the hero does something to it, as to a lever and not to a gate. */
export function isControl(level: Level, cell: Cell): boolean {
  return ROLES[roleAt(level, cell)].verb !== undefined || wiringOf(level).triggerAt.has(cell);
}

function gatePairs(level: Level): Pair[] {
  return wiringOf(level)
    .circuits.slice(FIRST_CIRCUIT)
    .map(({ triggers, panels }, index) => ({
      number: (triggers.at(0) ?? panels.at(0))?.pair ?? 0,
      isByOrder: triggers.at(0)?.pair === 0,
      controls: triggers.map(({ cell }) => cell),
      panels: panels.map(({ cells }) => cells),
      verb: 'open',
      style: circuitStyle(level, FIRST_CIRCUIT + index),
    }));
}

function ownPairs(level: Level, roles: readonly Role[]): Pair[] {
  const cells = [...cellsWithRole(level, ...roles)];
  const verb = roles.map((role) => ROLES[role].verb).find(Boolean) ?? 'work';
  return [0, ...PAIR_ORDER].map((number) => {
    const members = cells.filter((cell) => level.digits[cell] === number);
    const panels = members.filter((cell) => !isControl(level, cell)).map((cell) => [cell]);
    const controls = members.filter((cell) => isControl(level, cell));
    return {
      number,
      controls,
      panels,
      verb,
      style: circuitStyle(level, panels.length > 0 ? wiringOf(level).locks[panels[0][0]] : 0),
    };
  });
}

/** In reading order. */
export function cellsOf({ controls, panels }: Pair): Cell[] {
  return [...controls, ...panels.flat()].sort((a, b) => a - b);
}

const pairsByCell = oncePerLevel((level): Map<Cell, Pair> => {
  const pairs = [...gatePairs(level), ...OWN_NUMBERS.flatMap((roles) => ownPairs(level, roles))];
  return new Map(pairs.flatMap((pair) => cellsOf(pair).map((cell) => [cell, pair] as const)));
});

export function pairAt(level: Level, cell: Cell): Pair | undefined {
  return pairsByCell(level).get(cell);
}

/** One cell for each thing at the other end: a control's panels, or a panel's controls. */
export function otherEnds({ controls, panels }: Pair, cell: Cell): readonly Cell[] {
  return controls.includes(cell) ? panels.map(([first]) => first) : controls;
}

/** Each number that these cells could have, in the order that they are handed out, with another cell that has it. */
export function numbersFor(level: Level, own: readonly Cell[]): { number: number; holder?: Cell }[] {
  const [left, family] = [new Set(own), familyAt(level, own[0])];
  const isRival = (cell: Cell): boolean =>
    tileAt(level, cell).digits === 'pair' && familyAt(level, cell) === family && !left.has(cell);
  return PAIR_ORDER.map((number) => {
    const holder = level.digits.findIndex((digits, cell) => digits === number && isRival(cell));
    return { number, holder: holder < 0 ? undefined : holder };
  });
}
