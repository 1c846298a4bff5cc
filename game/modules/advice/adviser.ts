import { NO_CELL } from '../../level/level.ts';
import { isOneWayMove } from '../../level/moves.ts';
import { isPuzzle } from '../../level/rules.ts';
import type { Solution } from '../../proof/puzzle/solve.ts';
import { situationOf } from '../../sim/goals.ts';
import type { World } from '../../sim/world.ts';
import type { Pointing } from '../../view/layers/hint.ts';
import { solverInWorker, type Solver } from './solver.ts';

export type Advice =
  | { readonly kind: 'stuck' | 'thinking' | 'unknown' | 'unavailable' }
  | ({ readonly kind: 'hint' } & Pointing);

function adviceFrom(solution: Solution | undefined): Advice {
  if (!solution) return { kind: 'unavailable' };
  const step = solution.steps.at(0);
  return step ? { kind: 'hint', step, walk: solution.path.slice(0, step.move + 1) } : { kind: 'unknown' };
}

/** What is left of a solution once its first step, a push, has been made. */
function afterFirstPush(solution: Solution): Solution {
  const made = solution.steps[0].move + 1;
  const steps = solution.steps.slice(1).map((step) => ({ ...step, move: step.move - made }));
  return { ...solution, steps, path: solution.path.slice(made) };
}

/** Follows a run of a puzzle. It says when that can no longer be won, and gives the next step when asked. */
export class Adviser {
  advice: Advice | undefined;
  /** The best way from the start, once it is known. */
  best: Solution | undefined;
  readonly #solve: Solver;
  #world: World;
  #seen = { changes: 0, at: NO_CELL };
  /** Goes up with each change that could alter the verdict, so that a late answer is known to be stale. */
  #era = 0;
  #isSolving = false;
  #solution: Solution | undefined;

  constructor(world: World, solve: Solver) {
    this.#world = world;
    this.#solve = solve;
    this.#seen.at = situationOf(world).at;
    void this.#think();
  }

  /** Call after every tick, and with the new world after an undo. */
  follow(world: World): void {
    const { changes } = world;
    const { at } = situationOf(world);
    const [before, isSameRun] = [this.#seen, world === this.#world];
    const isAlike = changes === before.changes && !isOneWayMove(world.level, before.at, at);
    this.#seen = { changes, at };
    this.#world = world;
    // Only an undo leads out of a dead end.
    if (isSameRun && (this.advice?.kind === 'stuck' || isAlike)) return;

    const step = this.#solution?.steps.at(0);
    const isAsPlanned = isSameRun && step?.from === before.at && step.cell === world.slide?.from;
    // A search that is not exact may find another way each time, so its first one is kept to.
    this.#solution = isAsPlanned ? afterFirstPush(this.#solution!) : undefined;
    this.advice = undefined;
    this.#era++;
    if (!this.#solution) void this.#think();
  }

  askForStep(): void {
    if (this.advice?.kind === 'stuck') return;
    if (this.#solution?.path.at(0) === this.#seen.at) {
      this.advice = adviceFrom(this.#solution);
      return;
    }
    this.advice = { kind: 'thinking' };
    void this.#think();
  }

  /** One search runs at a time, and is followed by another if the run has moved on meanwhile. */
  async #think(): Promise<void> {
    if (this.#isSolving || this.#world.status !== 'playing') return;
    const [era, situation] = [this.#era, situationOf(this.#world)];
    this.#isSolving = true;
    const solution = await this.#solve(situation);
    this.#isSolving = false;
    if (era === 0 && situation.at === this.#world.level.start && solution?.exact) this.best ??= solution;
    if (era !== this.#era) return this.#solution ? undefined : this.#think();
    this.#solution = solution;
    if (solution?.beatable === false) this.advice = { kind: 'stuck' };
    else if (this.advice?.kind !== 'thinking') return;
    // The hero may have walked on meanwhile.
    else if (solution?.beatable) this.askForStep();
    else this.advice = adviceFrom(solution);
  }
}

/** Only a puzzle has one, as no other level can go wrong. */
export function adviserFor(world: World, signal: AbortSignal): Adviser | undefined {
  return isPuzzle(world.level) ? new Adviser(world, solverInWorker(world.level, signal)) : undefined;
}
