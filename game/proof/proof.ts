import { explore, type Exploration } from './explore.ts';
import { NO_CELL, oncePerLevel, roleAt, type Cell, type Level } from '../level/level.ts';
import type { RoleWith } from '../level/registry.ts';
import { allGatesShut, goalsOf, type OpenCircuits } from '../level/rules.ts';
import { wiringOf } from '../level/wiring.ts';

/** One thing to do on the way out. */
export interface Step {
  readonly kind: RoleWith<'verb'>;
  readonly cell: Cell;
  /** Where to stand: the cell itself, or for a lever a reachable cell within its reach. */
  readonly from: Cell;
}

/** Where a run stands. */
export interface Situation {
  readonly at: Cell;
  readonly open: OpenCircuits;
  readonly goalsLeft: ReadonlySet<Cell>;
}

export interface Proof extends Exploration {
  readonly beatable: boolean;
  /** What is left to do, in an order that works, without triggers that the way found does not need. Empty if unbeatable. */
  readonly steps: readonly Step[];
}

/** Adds the triggers that lie behind each step, by walking the flood back. No cell is walked twice. */
function withNeededTriggers(level: Level, { cameFrom, openedBy }: Exploration, goals: Step[]): Step[] {
  const { locks } = wiringOf(level);
  const walked = new Uint8Array(level.tiles.length);
  const needed = new Uint8Array(openedBy.length);
  const steps = [...goals];
  for (let index = 0; index < steps.length; index++) {
    for (let cell = steps[index].from; cell !== NO_CELL && !walked[cell]; cell = cameFrom[cell]) {
      walked[cell] = 1;
      const firing = openedBy[locks[cell]];
      if (!firing || needed[locks[cell]]) continue;
      needed[locks[cell]] = 1;
      steps.push({ kind: firing.trigger.role, cell: firing.trigger.cell, from: firing.from });
    }
  }
  return steps;
}

/** The proof from the middle of a run. Nothing ever shuts, so a beatable level stays beatable. */
export function proveFrom(level: Level, { at, open, goalsLeft }: Situation): Proof {
  const exploration = explore(level, at, open);
  const { reached } = exploration;
  const goals = [level.exit, ...goalsLeft];
  const beatable = goals.every((cell) => cell !== NO_CELL && reached[cell] > 0);
  if (!beatable) return { ...exploration, beatable, steps: [] };

  const visits = goals.map((cell): Step => ({ kind: roleAt(level, cell) as Step['kind'], cell, from: cell }));
  const [exit, ...before] = withNeededTriggers(level, exploration, visits);
  before.sort((a, b) => reached[a.from] - reached[b.from]);
  return { ...exploration, beatable, steps: [...before, exit] };
}

/** Whether the level can be beaten from its start, and how. */
export const prove = oncePerLevel((level): Proof =>
  proveFrom(level, { at: level.start, open: allGatesShut(wiringOf(level)), goalsLeft: goalsOf(level) }),
);
