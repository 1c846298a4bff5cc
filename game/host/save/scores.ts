// Best times and move counts, kept for each version of a map.
import { plural } from '../../level/words.ts';
import type { Save } from './save.ts';

/** The two kinds of best score, named as in the save. */
export const SCORINGS = ['times', 'moves'] as const;

export type Scoring = (typeof SCORINGS)[number];

export interface Best {
  readonly score: number;
  /** It was set on another version of the map. */
  readonly outdated: boolean;
  /** The best on the version that was played before. */
  readonly earlier?: number;
}

export interface Win {
  readonly id: string;
  readonly scoring: Scoring;
  readonly score: number;
  readonly hash?: string;
}

type Origin = NonNullable<Save['times_set_on']>[string];

/** What a save holds for one level: a best score, and which version of the map it was set on, if that is known. */
interface ScoreRecord {
  readonly score: number;
  readonly origin?: Origin;
}

/** The best on each version of the map, by its hash. The one played last comes last. */
function scoresByMap({ score, origin }: ScoreRecord): Map<string, number> {
  return new Map(origin ? [...Object.entries(origin.earlier ?? {}), [origin.hash, score]] : []);
}

/**
 * Scores on two versions of a map do not compare, so both are kept, and the version of `first` leads.
 * A score on an unknown map compares with any.
 */
function mergeRecords(first: ScoreRecord, second: ScoreRecord = first): ScoreRecord {
  if (!first.origin || !second.origin) {
    const [better, worse] = first.score < second.score ? [first, second] : [second, first];
    return { score: better.score, origin: better.origin ?? worse.origin };
  }
  const bests = scoresByMap(second);
  for (const [hash, score] of scoresByMap(first)) bests.set(hash, Math.min(score, bests.get(hash) ?? score));
  const { hash } = first.origin;
  const score = bests.get(hash)!;
  bests.delete(hash);
  return { score, origin: bests.size > 0 ? { hash, earlier: Object.fromEntries(bests) } : { hash } };
}

/** Ids such as `constructor` are only ids. */
function entryOf<T>(table: Record<string, T> | undefined, id: string): T | undefined {
  return table && Object.hasOwn(table, id) ? table[id] : undefined;
}

export function recordOf(save: Save, scoring: Scoring, id: string): ScoreRecord | undefined {
  const score = entryOf(save[scoring], id);
  return score === undefined ? undefined : { score, origin: entryOf(save[`${scoring}_set_on`], id) };
}

function withRecords(save: Save, scoring: Scoring, records: [id: string, ScoreRecord][]): Save {
  if (records.length === 0) return save;
  const scores = records.map(([id, { score }]) => [id, score] as const);
  const origins = records.flatMap(([id, { origin }]) => (origin ? [[id, origin] as const] : []));
  const originsKey = `${scoring}_set_on` as const;
  return {
    ...save,
    [scoring]: { ...save[scoring], ...Object.fromEntries(scores) },
    ...(origins.length > 0 && { [originsKey]: { ...save[originsKey], ...Object.fromEntries(origins) } }),
  };
}

/** A score whose map is not known, as from the desktop game, counts as current. */
export function bestOf(save: Save, scoring: Scoring, id: string, hash?: string): Best | undefined {
  const record = recordOf(save, scoring, id);
  if (!record) return undefined;
  if (!record.origin || !hash) return { score: record.score, outdated: false };
  const others = scoresByMap(record);
  const score = others.get(hash);
  if (score === undefined) return { score: record.score, outdated: true };
  others.delete(hash);
  return { score, outdated: false, earlier: [...others.values()].at(-1) };
}

/** How a win compares with the best before it. */
export interface Standing {
  readonly isBest: boolean;
  readonly before?: Best;
}

export function standingOf(save: Save, { id, scoring, score, hash }: Win): Standing {
  const before = bestOf(save, scoring, id, hash);
  return { isBest: !before || before.outdated || score < before.score, before };
}

export function withWin(save: Save, { id, scoring, score, hash }: Win): Save {
  // Once stored, it would make the whole save read as damaged.
  if (!Number.isFinite(score) || score < 0) throw new RangeError(`A score cannot be ${score}.`);
  const completed = [...new Set([...save.completed, id])];
  const record = mergeRecords({ score, origin: hash ? { hash } : undefined }, recordOf(save, scoring, id));
  return withRecords({ ...save, completed }, scoring, [[id, record]]);
}

/** Keeps the better score of each level. */
export function mergeScores(ours: Save, theirs: Save, scoring: Scoring): Save {
  const records = Object.keys(theirs[scoring] ?? {}).map((id): [string, ScoreRecord] => {
    const imported = recordOf(theirs, scoring, id)!;
    return [id, mergeRecords(recordOf(ours, scoring, id) ?? imported, imported)];
  });
  return withRecords(ours, scoring, records);
}

/** As `1:02.50`. */
export function formatTime(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  const rest = ((hundredths % 6000) / 100).toFixed(2);
  return `${Math.floor(hundredths / 6000)}:${rest.padStart(5, '0')}`;
}

export function formatScore(scoring: Scoring, score: number): string {
  return scoring === 'times' ? formatTime(score) : plural(score, 'move');
}

/** A level's bests in a line, such as `0:42.70 · 31 moves`. It is empty when there are none. */
export function bestScoresText(save: Save, id: string, hash?: string): string {
  return SCORINGS.flatMap((scoring) => {
    const best = bestOf(save, scoring, id, hash);
    if (!best) return [];
    const earlier = best.earlier === undefined ? '' : ` (older map: ${formatScore(scoring, best.earlier)})`;
    return formatScore(scoring, best.score) + (best.outdated ? ' (older map)' : earlier);
  }).join(' · ');
}
