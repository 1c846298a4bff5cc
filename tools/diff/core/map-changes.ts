import { arenaOf } from '../../../game/mechanics/boss/rules.ts';
import {
  cellAt,
  cellsWithRole,
  NO_CELL,
  SINGLETON_ROLES,
  tileAt,
  type Level,
} from '../../../game/level/level.ts';
import { isTrigger, ROLES, rolesWith, type Tile } from '../../../game/level/registry.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { placeOf, type ParsedMap } from '../../../game/level/source.ts';
import { plural } from '../../../game/level/words.ts';
import type { Axis } from './align.ts';
import type { ChangedCells } from './cells.ts';
import { needChanges } from './need-changes.ts';
import type { Change, Comparison } from './version.ts';
import { wiringChanges } from './wiring-changes.ts';

export const COUNTED_ROLES = rolesWith('counted').sort();

const NEEDS = { start: 'a start', exit: 'an exit', key: 'the key', boss: 'the boss beaten' };

function goalChanges({ before, after, toNew }: Comparison): string[] {
  return SINGLETON_ROLES.flatMap((role) => {
    const [was, now] = [before.level[role], after.level[role]];
    const verb = role === 'start' || role === 'exit' ? 'has' : 'needs';
    if (was === NO_CELL)
      return now === NO_CELL ? [] : `now ${verb} ${NEEDS[role]}, at ${placeOf(after, now)}`;
    if (now === NO_CELL) return `no longer ${verb} ${NEEDS[role]}`;
    return toNew(was) === now
      ? []
      : `the ${role} moved from ${placeOf(before, was)} to ${placeOf(after, now)}`;
  });
}

/** One sentence if a measure differs, and is known on both sides. */
function differs(
  { before, after }: Comparison,
  measure: (level: Level) => string | null,
  say: (now: string, was: string) => string,
): string[] {
  const [was, now] = [measure(before.level), measure(after.level)];
  return was === null || now === null || was === now ? [] : [say(now, was)];
}

const sizeOf = (area: { width: number; height: number } | null): string | null =>
  area && `${area.width}×${area.height}`;

/** Null if there is none, or it is too long to be traced. */
export function describeRoute(level: Level): string | null {
  const { moves, steps } = solutionOf(level);
  if (moves === null) return null;
  const triggers = steps.filter(({ kind }) => isTrigger(kind)).length;
  return plural(moves, 'step') + (triggers > 0 ? ` and ${plural(triggers, 'trigger')}` : '');
}

/** Such as "3 cells blocked, the first at 2:5". */
function counted(count: number, noun: string, what: string, firstPlace: string): string {
  return `${plural(count, noun)} ${what}, ${count > 1 ? 'the first ' : ''}at ${firstPlace}`;
}

function lineChanges({ before, after, added, removed }: Comparison): string[] {
  const tell = (map: ParsedMap, axis: Axis, lines: readonly number[], what: string): string[] => {
    if (lines.length === 0) return [];
    const first = axis === 'row' ? cellAt(map.level, 0, lines[0]) : cellAt(map.level, lines[0], 0);
    return [counted(lines.length, axis, what, placeOf(map, first))];
  };
  return (['row', 'column'] as const).flatMap((axis) => [
    ...tell(after, axis, added[axis], 'added'),
    ...tell(before, axis, removed[axis], 'removed'),
  ]);
}

function threatChanges(comparison: Comparison, cells: ChangedCells): string[] {
  const { after } = comparison;
  const threats = COUNTED_ROLES.flatMap((role) => {
    const noun = ROLES[role].counted!;
    const count = (level: Level): string => plural(cellsWithRole(level, role).length, noun);
    const told = differs(comparison, count, (now, was) => `now has ${now}; it had ${was}`);
    const moved = cells.after.filter((cell) => tileAt(after.level, cell).role === role).length;
    return told.length === 0 && moved > 0 ? [`${plural(moved, noun)} moved`] : told;
  });
  return [
    ...threats,
    ...differs(
      comparison,
      (level) => sizeOf(arenaOf(level)),
      (now, was) => `the boss's arena is now ${now}; it was ${was}`,
    ),
  ];
}

const isScenery = ({ group }: Tile): boolean => group === 'terrain' || group === 'prop';
const isObstacle = (tile: Tile): boolean => isScenery(tile) && tile.solid;

function sceneryChanges({ before, after, toOld }: Comparison, cells: ChangedCells): Change[] {
  const changes = cells.after
    .filter((cell) => toOld(cell) !== NO_CELL)
    .map((cell) => ({ cell, was: tileAt(before.level, toOld(cell)), now: tileAt(after.level, cell) }));
  const tell = (kind: Change['kind'], what: string, applies: (was: Tile, now: Tile) => boolean): Change[] => {
    const found = changes.filter(({ was, now }) => applies(was, now));
    if (found.length === 0) return [];
    return [{ kind, message: counted(found.length, 'cell', what, placeOf(after, found[0].cell)) }];
  };
  return [
    ...tell('layout', 'blocked', (was, now) => !was.solid && isObstacle(now)),
    ...tell('layout', 'cleared', (was, now) => isObstacle(was) && !now.solid),
    ...tell(
      'decoration',
      'redecorated',
      (was, now) => isScenery(was) && isScenery(now) && was.solid === now.solid,
    ),
  ];
}

/** What is different for a player, the weightiest first. */
export function mapChanges(comparison: Comparison, cells: ChangedCells): Change[] {
  const as = (kind: Change['kind'], messages: string[]): Change[] =>
    messages.map((message) => ({ kind, message }));
  return [
    ...as('wiring', needChanges(comparison)),
    ...as('wiring', wiringChanges(comparison)),
    ...as('goal', goalChanges(comparison)),
    ...as('threat', threatChanges(comparison, cells)),
    ...as(
      'layout',
      differs(comparison, sizeOf, (now, was) => `now ${now} cells; it was ${was}`),
    ),
    ...as('layout', lineChanges(comparison)),
    ...sceneryChanges(comparison, cells),
    ...as(
      'layout',
      differs(comparison, describeRoute, (now, was) => `the route now takes ${now}; it took ${was}`),
    ),
  ];
}
