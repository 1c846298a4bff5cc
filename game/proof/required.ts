import { oncePerLevel, type Level } from '../level/level.ts';
import { goalsOf } from '../level/rules.ts';
import { wiringOf, type Panel, type Trigger } from '../level/wiring.ts';
import { NEVER, partsOf, roundsOf } from './areas.ts';
import { prove } from './proof.ts';

/** Each trigger and gate is tried against all the others. Their product may be this large. */
const WORK = 30_000_000;

/** What a level cannot be won without, in reading order. */
export interface Required {
  readonly triggers: readonly Trigger[];
  readonly gates: readonly Panel[];
}

/** Null if the level cannot be won at all, or there is too much to try. */
export const requiredOf = oncePerLevel((level: Level): Required | null => {
  const { beatable, steps } = prove(level);
  if (!beatable) return null;
  const wiring = wiringOf(level);
  const { count, partAt } = partsOf(level);
  // What one solution does without is not required.
  const triggers = steps.flatMap(({ cell }) => wiring.triggerAt.get(cell) ?? []).sort((a, b) => a.cell - b.cell);
  const opened = new Set(triggers.map(({ circuit }) => circuit));
  const gates = wiring.panels.filter(({ circuit }) => opened.has(circuit));
  if ((triggers.length + gates.length) * (count + wiring.triggers.length) > WORK) return null;
  const goals = [level.exit, ...goalsOf(level)];
  const isLost = (rounds: Int32Array): boolean => goals.some((cell) => rounds[partAt[cell]] === NEVER);
  return {
    triggers: triggers.filter((trigger) => isLost(roundsOf(level, { trigger }))),
    gates: gates.filter(({ cells }) => isLost(roundsOf(level, { panel: partAt[cells[0]] }))),
  };
});
