// What a map has, and what is different in it for a player.
import { groupedBy } from '../../../game/level/collections.ts';
import {
  cellsWithRole,
  NO_CELL,
  roleAt,
  SINGLETON_ROLES,
  tileAt,
  type Area,
  type Cell,
  type Level,
} from '../../../game/level/level.ts';
import { inOwnWords, tally } from '../../../game/level/own-words.ts';
import { isTrigger, rolesWith, type Tile } from '../../../game/level/registry.ts';
import { placeOf, type ParsedMap } from '../../../game/level/source.ts';
import type { Role } from '../../../game/level/tile.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { listed, plural } from '../../../game/level/words.ts';
import { arenaOf } from '../../../game/mechanics/boss/rules.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import type { Comparison } from './align.ts';
import { wiringChanges } from './wiring-changes.ts';

export interface Change {
  readonly kind:
    'beatable' | 'errors' | 'wiring' | 'goal' | 'threat' | 'layout' | 'decoration' | 'details' | 'format';
  /** A clause, such as "no longer beatable". Places are line:column in the file as typed. */
  readonly message: string;
}

/** A false message is one that does not apply. */
export function changesOf(kind: Change['kind'], ...messages: (string | false)[]): Change[] {
  return messages.flatMap((message) => (message ? { kind, message } : []));
}

const COUNTED_ROLES = rolesWith('counted').toSorted();
const NEEDS = {
  start: 'has a start',
  exit: 'has an exit',
  key: 'needs the key',
  boss: 'needs the boss beaten',
};

const sizeOf = (area: Pick<Area, 'width' | 'height'> | null): string | null =>
  area && `${area.width}×${area.height}`;

export function describeContents(level: Level): string {
  const { triggers, panels } = wiringOf(level);
  const parts = [
    triggers.length > 0 && plural(triggers.length, 'trigger'),
    panels.length > 0 && plural(panels.length, 'gate'),
    ...COUNTED_ROLES.map((role) => {
      const { length } = cellsWithRole(level, role);
      return length > 0 && tally(level.registry, role, length);
    }),
    level.key !== NO_CELL && inOwnWords('a key', level.registry),
    level.boss !== NO_CELL && 'a boss',
  ].filter((part) => part !== false);
  return `${sizeOf(level)} cells${parts.length > 0 ? `, with ${listed(parts)}` : ''}`;
}

/** Null if there is none, or it is too long to be traced. */
export function describeRoute(level: Level): string | null {
  const { moves, steps } = solutionOf(level);
  if (moves === null) return null;
  const triggers = steps.filter(({ kind }) => isTrigger(kind)).length;
  return plural(moves, 'step') + (triggers > 0 ? ` and ${plural(triggers, 'trigger')}` : '');
}

function goalChange({ before, after, toNew }: Comparison, role: keyof typeof NEEDS): string | false {
  const [was, now] = [before.level[role], after.level[role]];
  const [name, need] = [role, NEEDS[role]].map((words) => inOwnWords(words, after.level.registry));
  if (was === NO_CELL) return now !== NO_CELL && `now ${need}, at ${placeOf(after, now)}`;
  if (now === NO_CELL) return `no longer ${need}`;
  return toNew(was) !== now && `the ${name} moved from ${placeOf(before, was)} to ${placeOf(after, now)}`;
}

function countChange({ before, after: { level }, cells }: Comparison, role: Role): string | false {
  const [had, has] = [before.level, level].map((side) => cellsWithRole(side, role).length);
  if (had !== has)
    return `now has ${tally(level.registry, role, has)}; it had ${tally(before.level.registry, role, had)}`;
  const moved = cells.after.filter((cell) => roleAt(level, cell) === role).length;
  return moved > 0 && `${tally(level.registry, role, moved)} moved`;
}

/** Such as "3 cells blocked, the first at 2:5". */
function counted(map: ParsedMap, cells: readonly Cell[], noun: string, what: string): string | false {
  const first = cells.length > 1 ? 'the first ' : '';
  return cells.length > 0 && `${plural(cells.length, noun)} ${what}, ${first}at ${placeOf(map, cells[0])}`;
}

function lineChanges({ before, after, added, removed }: Comparison): (string | false)[] {
  return (['row', 'column'] as const).flatMap((axis) => {
    const firstCells = ({ level }: ParsedMap, lines: Comparison['added']): Cell[] =>
      lines[axis].map((line) => (axis === 'row' ? line * level.width : line));
    return [
      counted(after, firstCells(after, added), axis, 'added'),
      counted(before, firstCells(before, removed), axis, 'removed'),
    ];
  });
}

const isScenery = ({ group }: Tile): boolean => group === 'terrain' || group === 'prop';

function sceneryChange({ before, after, toOld }: Comparison, cell: Cell): string | false {
  if (toOld(cell) === NO_CELL) return false;
  const [was, now] = [tileAt(before.level, toOld(cell)), tileAt(after.level, cell)];
  if (was.solid === now.solid) return isScenery(was) && isScenery(now) && 'redecorated';
  return now.solid ? isScenery(now) && 'blocked' : isScenery(was) && 'cleared';
}

/** The weightiest first. */
export function mapChanges(comparison: Comparison): Change[] {
  const { before, after, cells } = comparison;
  /** A measure is told if it differs, and is known on both sides. */
  const differs = (
    kind: Change['kind'],
    measure: (level: Level) => string | null,
    say: (now: string, was: string) => string,
  ): Change[] => {
    const [was, now] = [measure(before.level), measure(after.level)];
    return changesOf(kind, was !== null && now !== null && was !== now && say(now, was));
  };
  const arenaSize = (level: Level): string | null => sizeOf(arenaOf(level));
  const byChange = groupedBy(cells.after, (cell) => sceneryChange(comparison, cell));
  const scenery = (what: string): string | false => counted(after, byChange.get(what) ?? [], 'cell', what);
  return [
    ...changesOf('wiring', ...wiringChanges(comparison)),
    ...changesOf('goal', ...SINGLETON_ROLES.map((role) => goalChange(comparison, role))),
    ...changesOf('threat', ...COUNTED_ROLES.map((role) => countChange(comparison, role))),
    ...differs('threat', arenaSize, (now, was) => `the boss's arena is now ${now}; it was ${was}`),
    ...differs('layout', sizeOf, (now, was) => `now ${now} cells; it was ${was}`),
    ...changesOf('layout', ...lineChanges(comparison), scenery('blocked'), scenery('cleared')),
    ...changesOf('decoration', scenery('redecorated')),
    ...differs('layout', describeRoute, (now, was) => `the route now takes ${now}; it took ${was}`),
  ];
}
