import { NO_CELL, SINGLETON_ROLES, tileAt, type Cell } from '../../../game/level/level.ts';
import { MOST_REPORTED, placeOf, type ParsedMap } from '../../../game/level/source.ts';
import { wiringOf, type Panel } from '../../../game/level/wiring.ts';
import { requiredOf } from '../../../game/proof/required.ts';
import type { Comparison } from './version.ts';

/** The gates that one side requires and the other has but does not, each with the other's and a trigger that only the first needs. */
function onlyRequiredIn(
  map: ParsedMap,
  other: ParsedMap,
  toOther: (cell: Cell) => Cell,
): { gate: Panel; twin: Panel; trigger?: string }[] {
  const [needs, otherNeeds] = [requiredOf(map.level), requiredOf(other.level)];
  if (!needs || !otherNeeds) return [];
  const stillNeeded = new Set(otherNeeds.gates);
  const stillWired = new Set([...otherNeeds.triggers, ...otherNeeds.gates].map(({ circuit }) => circuit));
  const optional = new Map<Cell, Panel>();
  for (const panel of wiringOf(other.level).panels)
    if (!stillNeeded.has(panel)) for (const cell of panel.cells) optional.set(cell, panel);
  return needs.gates.flatMap((gate) => {
    const twin = gate.cells.map((cell) => optional.get(toOther(cell))).find(Boolean);
    if (!twin) return [];
    const { triggers } = wiringOf(map.level).circuits[gate.circuit];
    const trigger = triggers.length > 1 ? 'triggers are' : `${tileAt(map.level, triggers[0].cell).name} is`;
    return { gate, twin, trigger: stillWired.has(twin.circuit) ? undefined : trigger };
  });
}

/** Says which gates no longer have to open, and which now do. */
export function needChanges({ before, after, toNew, toOld }: Comparison): string[] {
  // If what the hero is after has moved, it is not that there is a way round.
  const isSameTask = SINGLETON_ROLES.every(
    (role) => (before.level[role] === NO_CELL ? NO_CELL : toNew(before.level[role])) === after.level[role],
  );
  const name = ({ cells }: Panel): string => `the gate at ${placeOf(after, cells[0])}`;
  return [
    ...onlyRequiredIn(before, after, toNew).map(
      ({ twin, trigger }) =>
        `${name(twin)} ${isSameTask ? 'can now be walked round' : 'no longer has to open'}${trigger ? `; its ${trigger} no longer needed` : ''}`,
    ),
    ...onlyRequiredIn(after, before, toOld).map(
      ({ gate, trigger }) =>
        `${name(gate)} ${isSameTask ? 'can no longer be walked round' : 'now has to open'}${trigger ? `; its ${trigger} now needed` : ''}`,
    ),
  ].slice(0, MOST_REPORTED);
}
