import { mergeRecords, scoresByMap, type ScoreRecord } from './record.ts';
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

/** Ids such as `constructor` are only ids. */
function entryOf<T>(table: Record<string, T> | undefined, id: string): T | undefined {
  return table && Object.hasOwn(table, id) ? table[id] : undefined;
}

export function recordOf(save: Save, scoring: Scoring, id: string): ScoreRecord | undefined {
  const score = entryOf(save[scoring], id);
  return score === undefined ? undefined : { score, origin: entryOf(save[`${scoring}_set_on`], id) };
}

export function withRecords(save: Save, scoring: Scoring, records: [id: string, ScoreRecord][]): Save {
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

export function isNewBest(save: Save, { id, scoring, score, hash }: Win): boolean {
  const best = bestOf(save, scoring, id, hash);
  return !best || best.outdated || score < best.score;
}

export function withWin(save: Save, { id, scoring, score, hash }: Win): Save {
  const completed = [...new Set([...save.completed, id])];
  const record = mergeRecords({ score, origin: hash ? { hash } : undefined }, recordOf(save, scoring, id));
  return withRecords({ ...save, completed }, scoring, [[id, record]]);
}

/** As `1:02.50`. */
export function formatTime(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  const rest = ((hundredths % 6000) / 100).toFixed(2);
  return `${Math.floor(hundredths / 6000)}:${rest.padStart(5, '0')}`;
}

export function formatScore(scoring: Scoring, score: number): string {
  return scoring === 'times' ? formatTime(score) : `${score} ${score === 1 ? 'move' : 'moves'}`;
}
