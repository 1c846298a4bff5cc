// The cells that work together, whichever mechanic they belong to.
import {
  cellsWithRole,
  neighbour,
  oncePerLevel,
  tileAt,
  type Cell,
  type Level,
} from '../../game/level/level.ts';
import { isTrigger, PAIR_ORDER, ROLES, type Role, type Tile } from '../../game/level/registry.ts';
import { FIRST_CIRCUIT, wiringOf } from '../../game/level/wiring.ts';
import mechanics from '../../game/mechanics/generated/rules.ts';
import { circuitStyle, styleOfPair, type CircuitStyle } from '../../game/scene/circuits.ts';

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
  /** Bare switches and shutters have none. */
  readonly style?: CircuitStyle;
}

/** The paired roles of each mechanic that has no triggers. Their numbers are their own, and not the gates'. */
const OWN_NUMBERS = Object.values(mechanics)
  .map((rules) => (Object.keys(rules) as Role[]).filter((role) => ROLES[role].paired))
  .filter((roles) => roles.length > 0 && !roles.some(isTrigger));

/** What a tile is in a pair. */
export interface End {
  readonly role: Role;
  /** Equal for two tiles only if they would be joined by having the same number. */
  readonly family: number;
  /** Whether the hero does something to it, as to a lever and not to a gate. */
  readonly isControl: boolean;
}

export function endOf(tile: Tile): End | undefined {
  const role = tile.on ?? tile.role;
  const { paired, verb } = ROLES[role];
  return (
    paired && { role, family: OWN_NUMBERS.findIndex((roles) => roles.includes(role)), isControl: !!verb }
  );
}

export function isControl(level: Level, cell: Cell): boolean {
  return endOf(tileAt(level, cell))?.isControl ?? false;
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
    return { number, controls, panels, verb, style: number ? styleOfPair(number) : undefined };
  });
}

/** In reading order. */
export function cellsOf({ controls, panels }: Pair): Cell[] {
  return [...controls, ...panels.flat()].sort((a, b) => a - b);
}

/** Some have no cells. */
export const pairsOf = oncePerLevel((level): Pair[] => [
  ...gatePairs(level),
  ...OWN_NUMBERS.flatMap((roles) => ownPairs(level, roles)),
]);

const pairsByCell = oncePerLevel(
  (level): Map<Cell, Pair> =>
    new Map(pairsOf(level).flatMap((pair) => cellsOf(pair).map((cell) => [cell, pair] as const))),
);

/** A pair's panels, but of a line of shutters only the first. */
export function wiredPanels(level: Level, { panels }: Pair): Pair['panels'] {
  const firsts = new Set(panels.map(([first]) => first));
  const [UP, LEFT] = [1, 3];
  return panels.filter(([first]) => ![UP, LEFT].some((side) => firsts.has(neighbour(level, first, side))));
}

export function pairAt(level: Level, cell: Cell): Pair | undefined {
  return pairsByCell(level).get(cell);
}

/** One cell for each thing at the other end: a control's panels, or a panel's controls. */
export function otherEnds({ controls, panels }: Pair, cell: Cell): readonly Cell[] {
  return controls.includes(cell) ? panels.map(([first]) => first) : controls;
}

/** Each number that these cells could have, in the order that they are handed out, with another cell that has it. */
export function numbersFor(level: Level, own: readonly Cell[]): { number: number; holder?: Cell }[] {
  const familyAt = (cell: Cell): number | undefined => endOf(tileAt(level, cell))?.family;
  const [left, family] = [new Set(own), familyAt(own[0])];
  const isRival = (cell: Cell): boolean =>
    tileAt(level, cell).digits === 'pair' && familyAt(cell) === family && !left.has(cell);
  return PAIR_ORDER.map((number) => {
    const holder = level.digits.findIndex((digits, cell) => digits === number && isRival(cell));
    return { number, holder: holder < 0 ? undefined : holder };
  });
}
