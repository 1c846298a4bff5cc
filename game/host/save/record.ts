import type { Save } from './save.ts';

type Origin = NonNullable<Save['times_set_on']>[string];

/** What a save holds for one level: a best score, and which version of the map it was set on, if that is known. */
export interface ScoreRecord {
  readonly score: number;
  readonly origin?: Origin;
}

/** The best on each version of the map, by its hash. The one played last comes last. */
export function scoresByMap({ score, origin }: ScoreRecord): Map<string, number> {
  return new Map(origin ? [...Object.entries(origin.earlier ?? {}), [origin.hash, score]] : []);
}

/**
 * Scores on two versions of a map do not compare, so both are kept, and the version of `first` leads.
 * A score on an unknown map compares with any.
 */
export function mergeRecords(first: ScoreRecord, second: ScoreRecord = first): ScoreRecord {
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
