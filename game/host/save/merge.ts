import { mergeRecords, type ScoreRecord } from './record.ts';
import type { Save } from './save.ts';
import { recordOf, SCORINGS, withRecords, type Scoring } from './scores.ts';

function mergeScores(ours: Save, theirs: Save, scoring: Scoring): Save {
  const records = Object.keys(theirs[scoring] ?? {}).map((id): [string, ScoreRecord] => {
    const imported = recordOf(theirs, scoring, id)!;
    return [id, mergeRecords(recordOf(ours, scoring, id) ?? imported, imported)];
  });
  return withRecords(ours, scoring, records);
}

/** An import adds to what is there: it keeps each completed level and the better score, and brings its settings. */
export function mergeSaves(ours: Save, theirs: Save): Save {
  const { times, moves, times_set_on, moves_set_on } = ours;
  const merged: Save = {
    ...ours,
    ...theirs,
    ...{ times, moves, times_set_on, moves_set_on },
    // Only a win sets a count of moves, and an export lists some wins nowhere else.
    completed: [...new Set([...ours.completed, ...theirs.completed, ...Object.keys(theirs.moves ?? {})])],
    settings: { ...ours.settings, ...theirs.settings },
  };
  return SCORINGS.reduce((save, scoring) => mergeScores(save, theirs, scoring), merged);
}
