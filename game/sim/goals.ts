import { NO_CELL } from '../level/level.ts';
import { prove, proveFrom, type Step } from '../proof/proof.ts';
import { isExitOpen } from '../level/rules.ts';
import { eventAt } from './events.ts';
import { cellUnder, centreOf, touchesCell } from './geometry.ts';
import { EXIT, HERO, KEY } from './tuning.ts';
import type { World } from './world.ts';

function isBossDead(world: World): boolean {
  return world.boss?.state === 'dead';
}

export function canLeave(world: World): boolean {
  return isExitOpen(world.level, world.keyHeld, isBossDead(world));
}

/**
 * What is left to do, proved afresh from where the run stands; empty if there is no way out.
 * It floods the map, so ask again only after a trigger, the key or the boss's death.
 */
export function remainingSteps(world: World): readonly Step[] {
  const { level, open, keyHeld } = world;
  return proveFrom(level, { at: cellUnder(level, world.hero), open, keyHeld, bossDead: isBossDead(world) })
    .steps;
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
  if (trigger) return world.open[trigger.circuit] === 1;
  return kind === 'key' ? world.keyHeld : isBossDead(world);
}

export function takeKey(world: World): void {
  const { level, hero } = world;
  if (world.keyHeld || level.key === NO_CELL || !touchesCell(level, hero, level.key, HERO.half + KEY.half))
    return;
  world.keyHeld = true;
  world.changes++;
  world.events.push(eventAt(centreOf(level, level.key), { type: 'key' }));
}

export function leaveByExit(world: World, wasOpen: boolean): void {
  const { level, hero } = world;
  if (level.exit === NO_CELL || world.status !== 'playing' || !canLeave(world)) return;
  if (!wasOpen) world.events.push(eventAt(centreOf(level, level.exit), { type: 'exit-opened' }));
  if (!touchesCell(level, hero, level.exit, HERO.half + EXIT.half)) return;
  world.status = 'won';
  world.events.push(eventAt(hero, { type: 'won' }));
}
