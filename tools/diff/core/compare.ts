import { bossNameOf } from '../../../game/mechanics/boss/rules.ts';
import { cellsWithRole, NO_CELL, type Level } from '../../../game/level/level.ts';
import { ROLES } from '../../../game/level/registry.ts';
import { prove } from '../../../game/proof/proof.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { listed, plural, quoted } from '../../../game/level/words.ts';
import { isError } from '../../lint/diagnostic.ts';
import { align } from './align.ts';
import { changedCells, type ChangedCells } from './cells.ts';
import { detailEdits, flattened, quotedDetail, type Details } from './details.ts';
import { COUNTED_ROLES, describeRoute, mapChanges } from './map-changes.ts';
import type { Change, Comparison, Version } from './version.ts';

export interface LevelDiff<V extends Version = Version> {
  readonly status: 'added' | 'removed' | 'renamed' | 'changed' | 'reformatted';
  readonly before?: V;
  readonly after?: V;
  /** `after`, or `before` for a level that was removed. */
  readonly subject: V;
  readonly changes: readonly Change[];
  readonly cells: ChangedCells;
  /** If both sides can be read. */
  readonly comparison?: Comparison;
}

const NO_CELLS: ChangedCells = { before: [], after: [] };

export function isBeatable({ map }: Version): boolean | null {
  return map.readable && prove(map.level).beatable;
}

function verdictOf(version: Version): string {
  const beatable = isBeatable(version);
  return beatable ? 'beatable' : beatable === null ? 'too hard to prove' : 'not beatable';
}

function describeContents(level: Level): string {
  const { triggers, panels } = wiringOf(level);
  const counts = {
    trigger: triggers.length,
    gate: panels.length,
    ...Object.fromEntries(
      COUNTED_ROLES.map((role) => [ROLES[role].counted!, cellsWithRole(level, role).length]),
    ),
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : []));
  if (level.key !== NO_CELL) parts.push('a key');
  if (level.boss !== NO_CELL) parts.push('a boss');
  return `${level.width}×${level.height} cells${parts.length > 0 ? `, with ${listed(parts)}` : ''}`;
}

/** All that a manifest or sidecar can say, but for the id and the campaign, which have words of their own. */
function detailsOf({ details }: Version): Details {
  const hints = details.hints?.map((hint, index) => [`hint ${index + 1}`, hint]) ?? [];
  return flattened({ ...details, id: '', custom: '', hints: '', ...Object.fromEntries(hints) });
}

export function added<V extends Version>(after: V): LevelDiff<V> {
  const { level, readable } = after.map;
  const route = readable && describeRoute(level);
  const verdict = verdictOf(after);
  const changes: Change[] = [{ kind: 'beatable', message: route ? `${verdict}, in ${route}` : verdict }];
  if (readable) changes.push({ kind: 'layout', message: describeContents(level) });
  // These would be published too, so a maintainer must see them.
  const details = Object.entries(detailsOf(after)).filter(([key, value]) => key !== 'music' && value !== '');
  changes.push({
    kind: 'details',
    message: details.map(([key, value]) => `${key} ${quotedDetail(value)}`).join(', '),
  });
  if (after.replay !== undefined) changes.push({ kind: 'details', message: "it has an author's replay" });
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
    const isLost = isBeatable(before) && isBeatable(after) === false;
    changes.push({ kind: 'beatable', message: isLost ? 'no longer beatable' : `now ${verdictOf(after)}` });
  }
  const [had, has] = [before, after].map(countErrors);
  if (had > 0 && has === 0)
    changes.push({ kind: 'errors', message: `repaired: it had ${plural(had, 'error')}` });
  return changes;
}

function namingChanges(before: Version, after: Version): string[] {
  const [was, now] = [before.details, after.details];
  const [oldBoss, newBoss] = [was, now].map(bossNameOf);
  return [
    before.name !== after.name && `moved from ${quoted(before.name)}`,
    was.id !== now.id &&
      `its id was ${quoted(was.id)}, so its address and players' progress do not carry over`,
    // A name that is given is told as any other detail.
    was.boss === now.boss &&
      oldBoss !== newBoss &&
      after.map.level.boss !== NO_CELL &&
      `its boss is now ${newBoss}; it was ${oldBoss}`,
    was.custom !== now.custom && (now.custom ? 'no longer in the campaign' : 'now in the campaign'),
  ].filter((message) => message !== false);
}

function replayChanges({ replay: was }: Version, { replay: now }: Version): string[] {
  if (was === now) return [];
  return [`its author's replay ${was === undefined ? 'is new' : now === undefined ? 'is gone' : 'changed'}`];
}

function detailChanges(before: Version, after: Version, withNames: boolean): Change[] {
  const messages = withNames
    ? [
        ...namingChanges(before, after),
        ...detailEdits(detailsOf(before), detailsOf(after)),
        ...replayChanges(before, after),
      ]
    : detailEdits({ theme: before.details.theme }, { theme: after.details.theme });
  return messages.map((message) => ({ kind: 'details', message }));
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
  const comparison = bothRead
    ? { before: before.map, after: after.map, ...align(before.map.level, after.map.level) }
    : undefined;
  const cells = comparison ? changedCells(comparison) : NO_CELLS;
  const ofMap = comparison ? mapChanges(comparison, cells) : [];
  const ofMeaning = [...verdictChanges(before, after), ...ofMap];
  if (isSameText && ofMeaning.length + details.length === 0) return undefined;

  // A typing mistake may be read as what was there before, but that is no reformatting.
  if (ofMeaning.length === 0 && countErrors(after) > countErrors(before))
    ofMeaning.push({ kind: 'errors', message: `now has ${plural(countErrors(after), 'error')}` });

  const changes = [...ofMeaning, ...details];
  const isRenamed = withNames && (before.name !== after.name || before.details.id !== after.details.id);
  const isReformatted = bothRead && changes.length === 0;
  if (bothRead && !isSameText && ofMeaning.length === 0) {
    const what = cells.after.length > 0 ? 'only pair numbers changed' : 'only reformatted';
    const message = isReformatted
      ? `${what}: it means the same as before`
      : `the map means the same: ${what}`;
    changes.push({ kind: 'format', message });
  }
  const status = isRenamed ? 'renamed' : isReformatted ? 'reformatted' : 'changed';
  return { status, before, after, subject: after, changes, cells, comparison };
}
