// What a level is like, as plain data. docs/analyze.md explains each field.
import { cellX, cellY, NO_CELL, roleAt, type Cell, type Level } from '../../../game/level/level.ts';
import { isPuzzle } from '../../../game/level/rules.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { canGetStuck } from '../../../game/proof/puzzle/dead-end.ts';
import { idleGatesOf, requiredOf } from '../../../game/proof/required.ts';
import { sealedRoomsOf } from '../../../game/proof/sealed.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import type { Coordinates } from '../../lint/facts.ts';
import { depthOf } from './depth.ts';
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

export function measure(level: Level): Measures {
  const { beatable, moves, pushes, exact } = solutionOf(level);
  const { triggers, panels } = wiringOf(level);
  const point = (cell: Cell): Coordinates => [cellX(level, cell), cellY(level, cell)];
  const required = requiredOf(level);
  const isRequired = new Set<object>(required ? [...required.triggers, ...required.gates] : []);
  const optionalTriggers = triggers.filter((each) => each.role !== 'socket' && !isRequired.has(each));
  return {
    beatable,
    moves,
    pushes,
    exact,
    requiredTriggers: required && required.triggers.map(({ cell }) => point(cell)),
    requiredGates: required && required.gates.map(({ cells }) => point(cells[0])),
    // Where nothing shuts, every state is as good as the start.
    canGetStuck: isPuzzle(level) ? canGetStuck(level) : !beatable,
    optionalTriggers: required && optionalTriggers.map(({ cell }) => point(cell)),
    optionalGates:
      required && panels.filter((each) => !isRequired.has(each)).map(({ cells }) => point(cells[0])),
    idleGates: idleGatesOf(level)?.map(({ cells }) => point(cells[0])) ?? null,
    depth: beatable ? depthOf(level) : null,
    ...routeMeasures(level),
    sealedRooms: sealedRoomsOf(level).map((cells) => ({ at: point(cells[0]), cells: cells.length })),
  };
}
