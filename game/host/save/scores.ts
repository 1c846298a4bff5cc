import type { Save } from './save.ts';

/** The two kinds of best score, named as in the save. */
export const SCORINGS = ['times', 'moves'] as const;

export type Scoring = (typeof SCORINGS)[number];

export interface Best {
  readonly score: number;
  /** It was set on another version of the map. */
  readonly outdated: boolean;
  /** The best on the version before the one that it was set on. */
  readonly earlier?: number;
}

export interface Win {
  readonly id: string;
  readonly scoring: Scoring;
  readonly score: number;
  readonly hash?: string;
}

/** Ids such as `constructor` are only ids. */
export function entryOf<T>(table: Record<string, T> | undefined, id: string): T | undefined {
  return table && Object.hasOwn(table, id) ? table[id] : undefined;
}

/** A score whose map is not known, as from the desktop game, counts as current. */
export function bestOf(save: Save, scoring: Scoring, id: string, hash?: string): Best | undefined {
  const score = entryOf(save[scoring], id);
  if (score === undefined) return undefined;
  const origin = entryOf(save[`${scoring}_set_on`], id);
  return { score, outdated: Boolean(origin && hash && origin.hash !== hash), earlier: origin?.earlier };
}

export function isNewBest(save: Save, { id, scoring, score, hash }: Win): boolean {
  const best = bestOf(save, scoring, id, hash);
  return !best || best.outdated || score < best.score;
}

export function withWin(save: Save, win: Win): Save {
  const { id, scoring, score, hash } = win;
  const completed = [...new Set([...save.completed, id])];
  if (!isNewBest(save, win)) return { ...save, completed };
  const scored = { ...save, completed, [scoring]: { ...save[scoring], [id]: score } };
  if (!hash) return scored;
  const best = bestOf(save, scoring, id, hash);
  const origins = `${scoring}_set_on` as const;
  const earlier = best?.outdated ? best.score : best?.earlier;
  return { ...scored, [origins]: { ...save[origins], [id]: { hash, earlier } } };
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
