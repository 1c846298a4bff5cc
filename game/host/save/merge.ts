import type { Save } from './save.ts';
import { entryOf, SCORINGS, type Scoring } from './scores.ts';

function mergeScores(ours: Save, theirs: Save, scoring: Scoring): Partial<Save> {
  const originsKey = `${scoring}_set_on` as const;
  const scores = new Map(Object.entries(ours[scoring] ?? {}));
  const origins = new Map(Object.entries(ours[originsKey] ?? {}));
  for (const [id, score] of Object.entries(theirs[scoring] ?? {})) {
    const origin = entryOf(theirs[originsKey], id);
    const ourScore = scores.get(id);
    const ourOrigin = origins.get(id);
    if (ourScore !== undefined && origin && ourOrigin && origin.hash !== ourOrigin.hash) {
      // Scores on two versions of a map do not compare, so both are kept.
      origins.set(id, { ...ourOrigin, earlier: ourOrigin.earlier ?? score });
    } else if (ourScore === undefined || score < ourScore) {
      scores.set(id, score);
      if (origin) origins.set(id, { ...ourOrigin, ...origin });
      else origins.delete(id);
    }
  }
  return { [scoring]: Object.fromEntries(scores), [originsKey]: Object.fromEntries(origins) };
}

/** An import adds to what is there: it keeps each completed level and the better score, and brings its settings. */
export function mergeSaves(ours: Save, theirs: Save): Save {
  const merged = {
    ...ours,
    ...theirs,
    completed: [...new Set([...ours.completed, ...theirs.completed])],
    settings: { ...ours.settings, ...theirs.settings },
  };
  return SCORINGS.reduce<Save>(
    (save, scoring) => ({ ...save, ...mergeScores(ours, theirs, scoring) }),
    merged,
  );
}
