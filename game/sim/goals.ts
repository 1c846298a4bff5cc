import type { Cell } from '../level/level.ts';
import { prove, proveFrom, type Step } from '../proof/proof.ts';
import { cellUnder } from './geometry.ts';
import type { World } from './state.ts';

export function canLeave(world: World): boolean {
  return world.goalsLeft.size === 0;
}

export function meetGoal(world: World, goal: Cell): void {
  const left = new Set(world.goalsLeft);
  left.delete(goal);
  world.goalsLeft = left;
  world.changes++;
}

/** What is left to do, proved afresh from where the run stands; empty if there is no way out. It floods the map. */
export function remainingSteps({ level, hero, open, goalsLeft }: World): readonly Step[] {
  return proveFrom(level, { at: cellUnder(level, hero), open, goalsLeft }).steps;
}

const knownSteps = new WeakMap<World, { changes: number; step: Step | undefined }>();

/** The first of the remaining steps. It is proved again only after something was done, so it is cheap to ask. */
export function nextStep(world: World): Step | undefined {
  const { changes } = world;
  const known = knownSteps.get(world);
  if (known?.changes === changes) return known.step;
  const [step] = changes === 0 ? prove(world.level).steps : remainingSteps(world);
  knownSteps.set(world, { changes, step });
  return step;
}

export function isStepDone(world: World, { kind, cell }: Step): boolean {
  if (kind === 'exit') return world.status === 'won';
  const trigger = world.wiring.triggerAt.get(cell);
  return trigger ? world.open[trigger.circuit] === 1 : !world.goalsLeft.has(cell);
}
