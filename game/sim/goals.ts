import { copyBoard, setGoal, type Situation } from '../level/board.ts';
import { NO_CELL, tileAt, type Cell } from '../level/level.ts';
import { isPuzzle } from '../level/rules.ts';
import { proveFrom, reachOf, type Step } from '../proof/reach.ts';
import { cellUnder, centreOf, lengthOf } from './geometry.ts';
import type { World } from './state.ts';

export function canLeave(world: World): boolean {
  return world.goalsLeft.size === 0;
}

export function meetGoal(world: World, goal: Cell): void {
  setGoal(world, goal, true);
  world.changes++;
}

/** Where a run stands on the grid, for `solveFrom`. A push that is under way counts as made. */
export function situationOf(world: World): Situation {
  return { at: world.slide?.from ?? cellUnder(world.level, world.hero), board: copyBoard(world) };
}

/** A puzzle is not given away: the hero is pointed to the nearest goal, and then to the exit. */
function nearestGoal({ level, hero, goalsLeft }: World): Step | undefined {
  let [cell, least] = [level.exit, Infinity];
  for (const goal of goalsLeft) {
    const { x, y } = centreOf(level, goal);
    const distance = lengthOf(x - hero.x, y - hero.y);
    if (distance < least) [cell, least] = [goal, distance];
  }
  if (cell === NO_CELL) return undefined;
  const { on, role } = tileAt(level, cell);
  return { kind: (on ?? role) as Step['kind'], cell, from: cell };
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
  const { level } = world;
  const step = isPuzzle(level)
    ? nearestGoal(world)
    : (changes === 0 ? reachOf(level).steps : remainingSteps(world)).at(0);
  knownSteps.set(world, { changes, step });
  return step;
}

export function isStepDone(world: World, { kind, cell, from, sets }: Step): boolean {
  if (kind === 'exit') return world.status === 'won';
  if (sets) return world.open[sets.circuit] === sets.open;
  if (kind === 'block') return !world.blocks.has(cell) && !world.slide;
  if (kind === 'small-key') return world.taken.has(cell);
  if (kind === 'one-way') return cellUnder(world.level, world.hero) === from;
  const trigger = world.wiring.triggerAt.get(cell);
  return trigger ? world.open[trigger.circuit] === 1 : !world.goalsLeft.has(cell);
}
