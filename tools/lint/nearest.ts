import { distance } from 'fastest-levenshtein';

/** The known word that was most likely meant, if any is near. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.slice(0, 100).toLowerCase();
  const scored = known.map((candidate) => {
    const other = candidate.toLowerCase();
    const shortened = word.length > 2 && other.startsWith(word);
    return { candidate, score: shortened ? 1 : distance(word, other) };
  });
  const best = scored.sort((a, b) => a.score - b.score).at(0);
  return best && best.score <= Math.max(2, word.length / 3) ? best.candidate : undefined;
}

/** " Did you mean …?", or nothing. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const meant = nearest(typed, known);
  return meant ? ` Did you mean "${meant}"?` : '';
}
