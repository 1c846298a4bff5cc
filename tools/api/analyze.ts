import { measure, type Measures } from '../analyze/core/analysis.ts';
import { sentencesOf } from '../analyze/core/sentences.ts';
import { readingOf, type Level, type Source } from './maps.ts';

export interface Analysis extends Measures {
  /** The measures in plain sentences. */
  readonly summary: readonly string[];
}

/** What a level is like, in the fields of `wayout analyze`. */
export function analyze(source: Level | Source): Analysis {
  const { level } = readingOf(source);
  const measures = measure(level);
  return { ...measures, summary: sentencesOf(level, measures) };
}
