import { distance } from 'fastest-levenshtein';

const sorted = (word: string): string => [...word].sort().join('');

/** " Did you mean …?" with the known word that was most likely meant, or nothing if none is near. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const word = typed.slice(0, 100).toLowerCase();
  const scored = known.map((candidate) => {
    const other = candidate.toLowerCase();
    const shortened = word.length > 2 && other.startsWith(word);
    const edits = distance(word, other);
    const swapped = edits === 2 && sorted(word) === sorted(other);
    return { candidate, score: shortened || swapped ? 1 : edits };
  });
  const best = scored.sort((a, b) => a.score - b.score).at(0);
  // Two edits turn most short words into some other word.
  return best && best.score <= (word.length < 7 ? 1 : word.length / 3)
    ? ` Did you mean "${best.candidate}"?`
    : '';
}
