// Compares two versions of a level: its verdict, its map and all that is said about it.
import type { LevelDetails } from '../../../game/level/details.ts';
import { NO_CELL } from '../../../game/level/level.ts';
import type { ParsedMap } from '../../../game/level/source.ts';
import { plural, quoted, quotedUpTo } from '../../../game/level/words.ts';
import { bossNameOf } from '../../../game/mechanics/boss/rules.ts';
import { prove } from '../../../game/proof/proof.ts';
import type { DecodedText } from '../../lint/decode.ts';
import { isError, type Diagnostic } from '../../lint/diagnostic.ts';
import { align, type Comparison } from './align.ts';
import { changesOf, describeContents, describeRoute, mapChanges, type Change } from './map-changes.ts';

/** A level as it is on one side of a comparison. */
export interface Version extends DecodedText {
  readonly details: LevelDetails;
  /** The map's path within its pack. */
  readonly name: string;
  readonly map: ParsedMap;
  /** The text of its author's replay, if it has one. */
  readonly replay?: string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface LevelDiff<V extends Version = Version> {
  readonly status: 'added' | 'removed' | 'renamed' | 'changed' | 'reformatted';
  readonly before?: V;
  readonly after?: V;
  /** `after`, or `before` for a level that was removed. */
  readonly subject: V;
  readonly changes: readonly Change[];
  readonly cells: Comparison['cells'];
  /** If both sides can be read. */
  readonly comparison?: Comparison;
}

const NO_CELLS = { before: [], after: [] };

export function isBeatable({ map }: Version): boolean | null {
  return map.readable && prove(map.level).beatable;
}

function verdictOf(version: Version): string {
  const beatable = isBeatable(version);
  return beatable ? 'beatable' : beatable === null ? 'too hard to prove' : 'not beatable';
}

/** By name. An empty text is a detail that is not given. */
export type Details = Readonly<Record<string, string>>;

/** A maintainer must be able to read all that would be published, and a hint may be this long. */
const quotedDetail = (text: string): string => quotedUpTo(500, text);

export function detailEdits(before: Details, after: Details): Change[] {
  const messages = Object.keys({ ...before, ...after }).flatMap((name) => {
    const [was, now] = [before[name] ?? '', after[name] ?? ''];
    if (was === now) return [];
    if (now === '') return `${name} ${quotedDetail(was)} removed`;
    return `${name} ${quotedDetail(now)} ${was === '' ? 'added' : `in place of ${quotedDetail(was)}`}`;
  });
  return messages.map((message) => ({ kind: 'details', message }));
}

/** Each value in nested settings, under a name such as `site.title`. */
export function flattened(value: unknown, name = ''): Details {
  if (typeof value !== 'object' || value === null) return { [name]: String(value ?? '') };
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object'))
    return { [name]: value.join(', ') };
  const parts = Object.entries(value).map(([key, part]) => flattened(part, name ? `${name}.${key}` : key));
  return Object.fromEntries(parts.flatMap(Object.entries<string>));
}

/** All that a manifest or sidecar can say, but for the id and the campaign, which have words of their own. */
function detailsOf({ details }: Version): Details {
  const hints = details.hints?.map((hint, index) => [`hint ${index + 1}`, hint]) ?? [];
  return flattened({ ...details, id: '', custom: '', hints: '', ...Object.fromEntries(hints) });
}

export function added<V extends Version>(after: V): LevelDiff<V> {
  const { level, readable } = after.map;
  const route = readable && describeRoute(level);
  // These would be published too, so a maintainer must see them.
  const details = Object.entries(detailsOf(after)).flatMap(([key, value]) =>
    key === 'music' || value === '' ? [] : `${key} ${quotedDetail(value)}`,
  );
  const changes = [
    ...changesOf('beatable', verdictOf(after) + (route ? `, in ${route}` : '')),
    ...changesOf('layout', readable && describeContents(level)),
    ...changesOf('details', details.join(', '), after.replay !== undefined && "it has an author's replay"),
  ];
  return { status: 'added', after, subject: after, changes, cells: NO_CELLS };
}

export function removed<V extends Version>(before: V): LevelDiff<V> {
  return { status: 'removed', before, subject: before, changes: [], cells: NO_CELLS };
}

function countErrors({ diagnostics }: Version): number {
  return diagnostics.filter(isError).length;
}

function meaningChanges(before: Version, after: Version, comparison?: Comparison): Change[] {
  const [was, now] = [before, after].map(isBeatable);
  const [had, has] = [before, after].map(countErrors);
  const verdict = was && now === false ? 'no longer beatable' : `now ${verdictOf(after)}`;
  return [
    ...changesOf('beatable', was !== now && verdict),
    ...changesOf('errors', had > 0 && has === 0 && `repaired: it had ${plural(had, 'error')}`),
    ...(comparison ? mapChanges(comparison) : []),
  ];
}

function detailChanges(before: Version, after: Version): Change[] {
  const [was, now] = [before.details, after.details];
  const [oldBoss, newBoss] = [was, now].map(bossNameOf);
  // A name that is given is told as any other detail.
  const hasNewBoss = was.boss === now.boss && oldBoss !== newBoss && after.map.level.boss !== NO_CELL;
  const replay = before.replay === undefined ? 'is new' : after.replay === undefined ? 'is gone' : 'changed';
  return [
    ...changesOf(
      'details',
      before.name !== after.name && `moved from ${quoted(before.name)}`,
      was.id !== now.id &&
        `its id was ${quoted(was.id)}, so its address and players' progress do not carry over`,
      hasNewBoss && `its boss is now ${newBoss}; it was ${oldBoss}`,
      was.custom !== now.custom && (now.custom ? 'no longer in the campaign' : 'now in the campaign'),
    ),
    ...detailEdits(detailsOf(before), detailsOf(after)),
    ...changesOf('details', before.replay !== after.replay && `its author's replay ${replay}`),
  ];
}

function isSameRegistry({ map: { level: a } }: Version, { map: { level: b } }: Version): boolean {
  return a.registry === b.registry || JSON.stringify(a.registry.data) === JSON.stringify(b.registry.data);
}

/** Nothing if they are the same. Without `withNames` they are two files given by name, which are expected to differ in that. */
export function compare<V extends Version>(before: V, after: V, withNames = true): LevelDiff<V> | undefined {
  const details = withNames
    ? detailChanges(before, after)
    : detailEdits({ theme: before.details.theme }, { theme: after.details.theme });
  const isSameText = before.text === after.text && before.encoding === after.encoding;
  if (isSameText && details.length === 0 && isSameRegistry(before, after)) return undefined;

  const comparison = before.map.readable && after.map.readable ? align(before.map, after.map) : undefined;
  const cells = comparison?.cells ?? NO_CELLS;
  const ofMeaning = meaningChanges(before, after, comparison);
  if (isSameText && ofMeaning.length + details.length === 0) return undefined;

  // A typing mistake may be read as what was there before, but that is no reformatting.
  if (ofMeaning.length === 0 && countErrors(after) > countErrors(before))
    ofMeaning.push({ kind: 'errors', message: `now has ${plural(countErrors(after), 'error')}` });

  const changes = [...ofMeaning, ...details];
  const isRenamed = withNames && (before.name !== after.name || before.details.id !== after.details.id);
  const isReformatted = comparison && changes.length === 0;
  if (comparison && !isSameText && ofMeaning.length === 0) {
    const what = cells.after.length > 0 ? 'only pair numbers changed' : 'only reformatted';
    const message = isReformatted
      ? `${what}: it means the same as before`
      : `the map means the same: ${what}`;
    changes.push({ kind: 'format', message });
  }
  const status = isRenamed ? 'renamed' : isReformatted ? 'reformatted' : 'changed';
  return { status, before, after, subject: after, changes, cells, comparison };
}
