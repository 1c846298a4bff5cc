import { oncePerLevel, type Level } from '../level/level.ts';
import { goalsOf, isPuzzle } from '../level/rules.ts';
import { wiringOf, type Panel, type Trigger } from '../level/wiring.ts';
import { NEVER, partsOf, roundsOf } from './areas.ts';
import { prove } from './proof.ts';
import { isBeatable, SEARCH_WORK } from './puzzle/solve.ts';

/** Each trigger and gate is tried against all the others. Their product may be this large. */
const WORK = 30_000_000;

/** What a level cannot be won without, in reading order. */
export interface Required {
  readonly triggers: readonly Trigger[];
  readonly gates: readonly Panel[];
}

/** A puzzle is searched again without each, on one budget. A socket needs a block, and is not counted as a trigger. */
function requiredOfPuzzle(
  level: Level,
  gates: readonly Panel[],
  triggers: readonly Trigger[],
): Required | null {
  const budget = { left: SEARCH_WORK };
  const fired = triggers.filter(({ role }) => role !== 'socket');
  const withoutTrigger = fired.map(({ cell }) =>
    budget.left > 0 ? isBeatable(level, { budget, deadTrigger: cell }) : null,
  );
  const withoutGate = gates.map(({ cells }) =>
    budget.left > 0 ? isBeatable(level, { budget, deadPanel: cells }) : null,
  );
  if (withoutTrigger.includes(null) || withoutGate.includes(null)) return null;
  return {
    triggers: fired.filter((_, index) => !withoutTrigger[index]),
    gates: gates.filter((_, index) => !withoutGate[index]),
  };
}

/** Null if the level cannot be won at all, or there is too much to try. */
export const requiredOf = oncePerLevel((level: Level): Required | null => {
  if (!prove(level).beatable) return null;
  const wiring = wiringOf(level);
  if (isPuzzle(level)) return requiredOfPuzzle(level, wiring.panels, wiring.triggers);
  const { steps } = prove(level);
  const { count, partAt } = partsOf(level);
  // What one solution does without is not required.
  const triggers = steps
    .flatMap(({ cell }) => wiring.triggerAt.get(cell) ?? [])
    .sort((a, b) => a.cell - b.cell);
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

/** The gates that can be reached, but shut no floor off. Null in a puzzle, where a way may be barred later, or if there is too much to try. */
export const idleGatesOf = oncePerLevel((level): Panel[] | null => {
  const { panels, triggers } = wiringOf(level);
  const required = requiredOf(level);
  if (!required || isPuzzle(level)) return panels.length > 0 ? null : [];
  const optional = panels.filter((panel) => !required.gates.includes(panel));
  const { count, partAt } = partsOf(level);
  if (optional.length * (count + triggers.length) > WORK) return null;
  const usual = roundsOf(level);
  return optional.filter(({ cells }) => {
    const panel = partAt[cells[0]];
    const isKept = (round: number, part: number): boolean =>
      round !== NEVER || usual[part] === NEVER || part === panel;
    return usual[panel] !== NEVER && roundsOf(level, { panel }).every(isKept);
  });
});
