// Text that shares a line with a row: a row number before it, or a note after it.
import { partOf, type Line } from './lines.ts';
import { isMostlyTerrain, isWord, startsLikeComment, traitsOf, type Alphabet } from './traits.ts';

export interface TrimmedLine {
  readonly line: Line;
  readonly label?: Line;
  readonly note?: Line;
}

const ROW_NUMBER = /^\d{1,4}[\s:|,;]+(?=[^\s:|,;])/;

/** Only when most lines start with a number, each its own. */
export function cutRowNumbers(lines: readonly Line[]): TrimmedLine[] {
  const labels = lines.map(({ text }) => ROW_NUMBER.exec(text)?.[0]);
  const different = new Set(labels.filter(Boolean)).size;
  if (different < 3 || different * 2 <= lines.length) return lines.map((line) => ({ line }));
  return lines.map((line, index) => {
    const length = labels[index]?.length;
    return length ? { line: partOf(line, length), label: partOf(line, 0, length) } : { line };
  });
}

/** A note starts at a comment mark or a word, after something that can only be a row. */
export function cutNote(trimmed: TrimmedLine, alphabet: Alphabet): TrimmedLine {
  const { line } = trimmed;
  if (!/\p{L}{2}/u.test(line.text)) return trimmed;
  const parts = /(?<=\s)(?:[^\s\d]\S+|[#;%\u2190-])(?=\s|$)/gu;
  for (let part; (part = parts.exec(line.text));) {
    const marked = startsLikeComment(`${part[0]} `, alphabet);
    if (!marked && !isWord(part[0], alphabet)) continue;
    const row = partOf(line, 0, line.text.slice(0, part.index).trimEnd().length);
    const [traits, rest] = [row, partOf(line, part.index)].map((side) => traitsOf(side, alphabet));
    const isRow =
      traits.total > 2 && traits.known === traits.total && (traits.framed || isMostlyTerrain(traits));
    const isNote = rest.word && !isMostlyTerrain(rest) && (marked || !traitsOf(line, alphabet).framed);
    return isRow && isNote ? { ...trimmed, line: row, note: partOf(line, row.text.length) } : trimmed;
  }
  return trimmed;
}
