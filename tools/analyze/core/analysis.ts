// What a level is like, as plain data. docs/analyze.md explains each field.
import { NO_CELL, roleAt, type Cell, type Level } from '../../../game/level/level.ts';
import {
  allGatesShut,
  cellsAround,
  isPuzzle,
  placesToReach,
  triggersFiredFrom,
} from '../../../game/level/rules.ts';
import { wiringOf, type Panel } from '../../../game/level/wiring.ts';
import { shuttersFlippedBy, switchesOf } from '../../../game/mechanics/switches/deeds.ts';
import { Flood } from '../../../game/proof/flood.ts';
import { canGetStuck } from '../../../game/proof/puzzle/dead-end.ts';
import { idleGatesOf, requiredOf } from '../../../game/proof/required.ts';
import { sealedRoomsOf } from '../../../game/proof/sealed.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { coordinatesOf, type Coordinates } from '../../lint/facts.ts';
import { surroundingsOf, visitsOf, walkOf } from './walk.ts';

/** Null is never a yes, a no or a zero: there is no route to measure, or a search ran out of budget. */
export interface Measures {
  readonly beatable: boolean | null;
  readonly moves: number | null;
  readonly pushes: number | null;
  readonly exact: boolean;
  readonly requiredTriggers: readonly Coordinates[] | null;
  readonly requiredGates: readonly Coordinates[] | null;
  readonly canGetStuck: boolean | null;
  readonly optionalTriggers: readonly Coordinates[] | null;
  readonly optionalGates: readonly Coordinates[] | null;
  /** Gates that guard nothing. */
  readonly idleGates: readonly Coordinates[] | null;
  /** The longest chain of triggers, switches and small keys in which each opens the way to the next. */
  readonly depth: number | null;
  /** The share of moves, from 0 to 1, onto a cell that was walked before. */
  readonly retraced: number | null;
  /** How many cells can be reached, and how many of those are far from the route. */
  readonly floor: { readonly cells: number; readonly unneeded: number } | null;
  readonly sealedRooms: readonly { readonly at: Coordinates; readonly cells: number }[];
  readonly met: { readonly chasers: number; readonly boss: boolean; readonly spikes: number } | null;
  readonly danger: number | null;
}

/** A chaser, or a stretch of spikes, counts 1. */
const DANGER_OF_A_BOSS = 5;

/** For each cell, the doors and shutters that reaching it opens. Each key goes with the door that the solution spends it on. */
function barriersOpenedFrom(level: Level): Map<Cell, number[]> {
  const opens = new Map<Cell, number[]>();
  const add = (from: Cell, circuit: number): unknown =>
    opens.set(from, [...(opens.get(from) ?? []), circuit]);
  for (const cell of switchesOf(level))
    for (const { circuit } of shuttersFlippedBy(level, cell))
      for (const from of cellsAround(level, cell)) add(from, circuit);
  const { steps } = solutionOf(level);
  const keys = steps.filter(({ kind }) => kind === 'small-key');
  const doors = steps.filter(({ kind }) => kind === 'locked-door');
  doors.forEach(({ cell }, index) => add(keys[index].cell, wiringOf(level).locks[cell]));
  return opens;
}

/** In each round the hero goes everywhere that is open, and then uses all that was passed. Counts the rounds that a win needs. */
function depthOf(level: Level): number {
  const wiring = wiringOf(level);
  const { locks, circuits, barriers } = wiring;
  const open = allGatesShut(wiring);
  const opens = barriersOpenedFrom(level);
  const flood = new Flood(level);
  const unlock = (circuit: number): void => {
    if (open[circuit]) return;
    open[circuit] = 1;
    for (const { cells } of circuits[circuit]?.panels ?? [barriers[circuit - circuits.length]])
      for (const cell of cells) if (flood.cameFrom[cell] !== NO_CELL) flood.enter(cell);
  };
  const left = new Set(placesToReach(level));
  flood.enter(level.start);
  for (let depth = 0; ; depth++) {
    const cells = flood.spread((cell) => open[locks[cell]] !== 0);
    for (const cell of cells) left.delete(cell);
    if (left.size === 0 || cells.length === 0) return depth;
    for (const cell of cells) {
      for (const { circuit } of triggersFiredFrom(level, cell)) unlock(circuit);
      opens.get(cell)?.forEach(unlock);
    }
  }
}

function routeMeasures(level: Level): Pick<Measures, 'retraced' | 'floor' | 'met' | 'danger'> {
  const walk = walkOf(level);
  if (!walk) return { retraced: null, floor: null, met: null, danger: null };
  const { floor, unneeded, chasers } = surroundingsOf(level);
  const isSpikes = (cell: Cell): boolean => roleAt(level, cell) === 'spikes';
  const spikes = walk.filter((cell, move) => move > 0 && isSpikes(cell) && !isSpikes(walk[move - 1])).length;
  const again = visitsOf(level).reduce((sum, visits) => sum + Math.max(0, visits - 1), 0);
  const boss = level.boss !== NO_CELL;
  return {
    retraced: Math.round((100 * again) / Math.max(1, walk.length - 1)) / 100,
    floor: { cells: floor, unneeded: unneeded.length },
    met: { chasers, boss, spikes },
    danger: chasers + spikes + (boss ? DANGER_OF_A_BOSS : 0),
  };
}

/** The cells of the levers and plates that a level can be won without, on some circuits. Null if that is not known. */
export function optionalTriggersOf(level: Level, isOn?: (circuit: number) => boolean): Int32Array | null {
  const required = requiredOf(level);
  if (!required) return null;
  const isRequired = new Set(required.triggers);
  const { triggers } = wiringOf(level);
  // There may be a million, and a list that grows leaves several times its size behind.
  const cells = new Int32Array(triggers.length);
  let count = 0;
  for (const trigger of triggers)
    if (trigger.role !== 'socket' && !isRequired.has(trigger) && (isOn?.(trigger.circuit) ?? true))
      cells[count++] = trigger.cell;
  return cells.subarray(0, count);
}

/** The optional triggers can be a million. A caller with its own way to list them gives null for `optional`. */
export function measure(level: Level, optional = optionalTriggersOf(level)): Measures {
  const { beatable, moves, pushes, exact } = solutionOf(level);
  const point = (cell: Cell): Coordinates => coordinatesOf(level, cell);
  const ofGate = ({ cells }: Panel): Coordinates => point(cells[0]);
  const required = requiredOf(level);
  const mustOpen = new Set(required?.gates);
  const optionalGates = wiringOf(level).panels.filter((gate) => !mustOpen.has(gate));
  return {
    beatable,
    moves,
    pushes,
    exact,
    requiredTriggers: required && required.triggers.map(({ cell }) => point(cell)),
    requiredGates: required && required.gates.map(ofGate),
    // Where nothing shuts, every state is as good as the start.
    canGetStuck: isPuzzle(level) ? canGetStuck(level) : !beatable,
    optionalTriggers: optional && Array.from(optional, point),
    optionalGates: required && optionalGates.map(ofGate),
    idleGates: idleGatesOf(level)?.map(ofGate) ?? null,
    depth: beatable ? depthOf(level) : null,
    ...routeMeasures(level),
    sealedRooms: sealedRoomsOf(level).map((cells) => ({ at: point(cells[0]), cells: cells.length })),
  };
}
