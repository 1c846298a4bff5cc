import { cellsWithRole, type Cell, type Level } from '../../../game/level/level.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { ROLES, type Role } from '../../../game/level/registry.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { coordinatesOf, type Coordinates } from '../../lint/facts.ts';
import type { LevelFacts } from '../catalog.ts';

/** A map may need thousands, which nobody would read. */
export const MOST_STEPS_LISTED = 50;

export function factsOf(level: Level): LevelFacts {
  const { panels, triggerAt, circuits } = wiringOf(level);
  const { steps } = solutionOf(level);
  const count = (role: Role): number => (role === 'gate' ? panels : cellsWithRole(level, role)).length;
  const gateOf = (cell: Cell): Coordinates | undefined => {
    const trigger = triggerAt.get(cell);
    return trigger && coordinatesOf(level, circuits[trigger.circuit].panels[0].cells[0]);
  };
  return {
    counts: Object.fromEntries(
      (Object.keys(ROLES) as Role[]).map((role) => [role, count(role)]),
    ) as LevelFacts['counts'],
    steps: steps
      .slice(0, MOST_STEPS_LISTED)
      .map(({ kind, cell }) => ({ kind, at: coordinatesOf(level, cell), opens: gateOf(cell) })),
    stepCount: steps.length,
  };
}
