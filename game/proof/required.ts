import { oncePerLevel, type Level } from '../level/level.ts';
import { isPuzzle } from '../level/rules.ts';
import { wiringOf, type Panel, type Trigger } from '../level/wiring.ts';
import { prove } from './proof.ts';
import { isBeatable, SEARCH_WORK } from './puzzle/solve.ts';
import { reachOf } from './reach.ts';
import { lossesWithout, type Loss } from './without.ts';

/** What a level cannot be won without, in reading order. */
export interface Required {
  readonly triggers: readonly Trigger[];
  readonly gates: readonly Panel[];
}

/** A puzzle is searched again without each, on one budget. A socket needs a block, and is not counted as a trigger. */
function requiredOfPuzzle(level: Level): Required | null {
  const { panels: gates, triggers } = wiringOf(level);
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

/** The gates that can be reached and the triggers of one solution, by what a level with no puzzle tile loses without them. */
const trialsOf = oncePerLevel((level): (Required & { readonly idle: Panel[] }) | null => {
  const { panels, triggers } = wiringOf(level);
  const { steps, reached } = reachOf(level);
  const used = new Set(steps.map(({ cell }) => cell));
  const gates = panels.flatMap(({ cells }, index) => (reached[cells[0]] ? index : []));
  const fired = triggers.flatMap(({ cell }, index) => (used.has(cell) ? index : []));
  const losses = lossesWithout(level, gates, fired);
  if (!losses) return null;
  const gatesThatCost = (loss: Loss): Panel[] =>
    gates.filter((_, nth) => losses.gates[nth] === loss).map((index) => panels[index]);
  return {
    triggers: fired.filter((_, nth) => losses.triggers[nth] === 'the level').map((index) => triggers[index]),
    gates: gatesThatCost('the level'),
    idle: gatesThatCost('nothing'),
  };
});

/** Null if the level cannot be won at all, or there is too much to try. */
export const requiredOf = oncePerLevel((level): Required | null => {
  if (!prove(level).beatable) return null;
  if (isPuzzle(level)) return requiredOfPuzzle(level);
  const trials = trialsOf(level);
  return trials && { triggers: trials.triggers, gates: trials.gates };
});

/** The gates that can be reached, but shut no floor off. Null as above, and in a puzzle, where a way may be barred later. */
export function idleGatesOf(level: Level): readonly Panel[] | null {
  if (!prove(level).beatable) return null;
  if (isPuzzle(level)) return wiringOf(level).panels.length > 0 ? null : [];
  return trialsOf(level)?.idle ?? null;
}
