import { BOSS_NAMES, bossIndexOf } from '../../game/level/boss-name.ts';
import { NO_CELL } from '../../game/level/level.ts';
import { prove } from '../../game/level/proof.ts';
import { wiringOf } from '../../game/level/wiring.ts';
import { listed, plural, quoted } from '../../game/level/words.ts';
import { isError } from '../lint/diagnostic.ts';
import { align } from './align.ts';
import { changedCells, type ChangedCells } from './cells.ts';
import { describeRoute, mapChanges } from './map-changes.ts';
import type { Change, Version } from './version.ts';

export interface LevelDiff<V extends Version = Version> {
  readonly status: 'added' | 'removed' | 'renamed' | 'changed' | 'reformatted';
  readonly before?: V;
  readonly after?: V;
  /** `after`, or `before` for a level that was removed. */
  readonly subject: V;
  readonly changes: readonly Change[];
  readonly cells: ChangedCells;
}

const NO_CELLS: ChangedCells = { before: [], after: [] };

export function isBeatable({ map }: Version): boolean {
  return map.readable && prove(map.level).beatable;
}

export function added<V extends Version>(after: V): LevelDiff<V> {
  const { level, readable } = after.map;
  const { triggers, panels } = wiringOf(level);
  const parts = [plural(triggers.length, 'trigger'), plural(panels.length, 'gate')];
  if (level.key !== NO_CELL) parts.push('a key');
  if (level.boss !== NO_CELL) parts.push('a boss');
  const changes: Change[] = [
    {
      kind: 'beatable',
      message: isBeatable(after) ? `beatable, in ${describeRoute(level)}` : 'not beatable',
    },
  ];
  if (readable)
    changes.push({ kind: 'layout', message: `${level.width}×${level.height} cells, with ${listed(parts)}` });
  return { status: 'added', after, subject: after, changes, cells: NO_CELLS };
}

export function removed<V extends Version>(before: V): LevelDiff<V> {
  return { status: 'removed', before, subject: before, changes: [], cells: NO_CELLS };
}

function countErrors({ diagnostics }: Version): number {
  return diagnostics.filter(isError).length;
}

function verdictChanges(before: Version, after: Version): Change[] {
  const changes: Change[] = [];
  if (isBeatable(before) !== isBeatable(after)) {
    changes.push({ kind: 'beatable', message: isBeatable(after) ? 'now beatable' : 'no longer beatable' });
  }
  const [had, has] = [before, after].map(countErrors);
  if (had > 0 && has === 0)
    changes.push({ kind: 'errors', message: `repaired: it had ${plural(had, 'error')}` });
  return changes;
}

function namingChanges(before: Version, after: Version): string[] {
  const [was, now] = [before.details, after.details];
  const [oldBoss, newBoss] = [was, now].map(({ id }) => BOSS_NAMES[bossIndexOf(id)]);
  return [
    before.name !== after.name && `moved from ${quoted(before.name)}`,
    was.id !== now.id &&
      `its id was ${quoted(was.id)}, so its address and players' progress do not carry over`,
    oldBoss !== newBoss &&
      after.map.level.boss !== NO_CELL &&
      `its boss is now ${newBoss}; it was ${oldBoss}`,
    was.custom !== now.custom && (now.custom ? 'no longer in the campaign' : 'now in the campaign'),
  ].filter((message) => message !== false);
}

function detailChanges(before: Version, after: Version, withNames: boolean): Change[] {
  const keys = withNames
    ? (['title', 'tagline', 'author', 'tags', 'theme', 'music'] as const)
    : (['theme'] as const);
  const edits = keys.flatMap((key) => {
    const [was, now] = [before, after].map(({ details }) => [details[key]].flat().join(', '));
    if (was === now) return [];
    if (now === '') return `${key} ${quoted(was)} removed`;
    return `${key} ${quoted(now)} ${was === '' ? 'added' : `in place of ${quoted(was)}`}`;
  });
  return [...(withNames ? namingChanges(before, after) : []), ...edits].map((message) => ({
    kind: 'details',
    message,
  }));
}

function isSameRegistry({ map: { level: a } }: Version, { map: { level: b } }: Version): boolean {
  return a.registry === b.registry || JSON.stringify(a.registry.data) === JSON.stringify(b.registry.data);
}

/** Nothing if they are the same. Without `withNames` they are two files given by name, which are expected to differ in that. */
export function compare<V extends Version>(before: V, after: V, withNames = true): LevelDiff<V> | undefined {
  const details = detailChanges(before, after, withNames);
  const isSameText = before.text === after.text && before.encoding === after.encoding;
  if (isSameText && details.length === 0 && isSameRegistry(before, after)) return undefined;

  const bothRead = before.map.readable && after.map.readable;
  const comparison = bothRead && {
    before: before.map,
    after: after.map,
    ...align(before.map.level, after.map.level),
  };
  const cells = comparison ? changedCells(comparison) : NO_CELLS;
  const ofMap = comparison ? mapChanges(comparison, cells) : [];
  const changes = [...verdictChanges(before, after), ...ofMap, ...details];
  if (isSameText && changes.length === 0) return undefined;

  // A typing mistake may be read as what was there before, but that is no reformatting.
  if (changes.length === 0 && countErrors(after) > countErrors(before))
    changes.push({ kind: 'errors', message: `now has ${plural(countErrors(after), 'error')}` });

  const isRenamed = withNames && (before.name !== after.name || before.details.id !== after.details.id);
  const isReformatted = bothRead && changes.length === 0;
  if (isReformatted) {
    const what = cells.after.length > 0 ? 'only pair numbers changed' : 'only reformatted';
    changes.push({ kind: 'format', message: `${what}: it means the same as before` });
  }
  const status = isRenamed ? 'renamed' : isReformatted ? 'reformatted' : 'changed';
  return { status, before, after, subject: after, changes, cells };
}
