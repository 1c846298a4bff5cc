// The proof by flood, which is exact where no move can shut a way.
import { explore, type Exploration } from './explore.ts';
import { NO_CELL, oncePerLevel, tileAt, type Cell, type Level } from '../level/level.ts';
import type { RoleWith } from '../level/registry.ts';
import { startingBoard } from '../level/moves.ts';
import { hasEnding, placesToReach, type OpenCircuits } from '../level/rules.ts';
import { wiringOf } from '../level/wiring.ts';

/** One thing to do on the way out. */
export interface Step {
  readonly kind: RoleWith<'verb'>;
  readonly cell: Cell;
  /** Where to stand: the cell itself, or a cell from which it is used or pushed. */
  readonly from: Cell;
  /** In a puzzle, a circuit that tells when it has been used. */
  readonly sets?: { readonly circuit: number; readonly open: number };
}

interface Progress {
  readonly at: Cell;
  readonly open: OpenCircuits;
  readonly goalsLeft: ReadonlySet<Cell>;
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

function stepsTo(level: Level, exploration: Exploration, goals: readonly Cell[]): Step[] {
  const { reached } = exploration;
  const visits = goals.map((cell): Step => ({
    kind: (tileAt(level, cell).on ?? tileAt(level, cell).role) as Step['kind'],
    cell,
    from: cell,
  }));
  const steps = withNeededTriggers(level, exploration, visits);
  const before = steps.slice(1).sort((a, b) => reached[a.from] - reached[b.from]);
  return [...before, ...steps.slice(0, 1)];
}

export interface Reach extends Exploration {
  readonly beatable: boolean;
  /** What is left to do, in an order that works, without triggers that the way found does not need. Empty if unbeatable. */
  readonly steps: readonly Step[];
}

/** Lint asks only for the verdict. A getter in an object literal would keep its proof from being collected soon. */
export class WithLazySteps {
  readonly #find: () => readonly Step[];
  #steps?: readonly Step[];

  constructor(find: () => readonly Step[]) {
    this.#find = find;
  }

  get steps(): readonly Step[] {
    return (this.#steps ??= this.#find());
  }
}

/** The flood from the middle of a run. It passes doors, shutters, one-ways and blocks, so of a puzzle only a no is sure. */
export function proveFrom(level: Level, { at, open, goalsLeft }: Progress): Reach {
  const exploration = explore(level, at, open);
  const goals = placesToReach(level, goalsLeft);
  const beatable = hasEnding(level) && goals.every((cell) => exploration.reached[cell] > 0);
  const lazy = new WithLazySteps(() => stepsTo(level, exploration, beatable ? goals : []));
  return Object.assign(lazy, exploration, { beatable });
}

/** The flood from the start. */
export const reachOf = oncePerLevel((level): Reach =>
  proveFrom(level, { ...startingBoard(level), at: level.start }),
);
