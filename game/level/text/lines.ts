import { endsLine, type Edit, type Line } from '../source.ts';

/** The lines that are not blank, up to `most` of them. */
export function splitLines(text: string, most: number): Line[] {
  const lines: Line[] = [];
  // JavaScript counts U+FEFF as white space, but the desktop game reads it as a cell.
  const filled = /[\S\ufeff](?:[^\r\n]*[\S\ufeff])?/g;
  const lineEnd = /\r\n?|\n|$/g;
  for (let number = 1, lineOffset = 0; lines.length < most; number++) {
    filled.lastIndex = lineOffset;
    const found = filled.exec(text);
    if (!found) break;
    for (let at = lineOffset; at < found.index; at++) {
      if (!endsLine(text, at)) continue;
      number++;
      lineOffset = at + 1;
    }
    lineEnd.lastIndex = filled.lastIndex;
    lineEnd.test(text);
    lines.push({ number, lineOffset, offset: found.index, nextOffset: lineEnd.lastIndex, text: found[0] });
    lineOffset = lineEnd.lastIndex;
  }
  return lines;
}

/** Part of a line, by positions in its `text`. */
export function partOf(line: Line, from: number, to = line.text.length): Line {
  return { ...line, offset: line.offset + from, text: line.text.slice(from, to) };
}

export function replacePart({ offset, text: old }: Line, text: string): Edit {
  return { offset, endOffset: offset + old.length, text };
}

export function removeLine({ lineOffset, nextOffset }: Line): Edit {
  return { offset: lineOffset, endOffset: nextOffset, text: '', removesText: true };
}

/** The marks of a quotation, or a row's number. */
const MARGIN = /^(?:(?:> ?){1,9}|\d{1,4}[\s:|,;]+(?=[^\s\d]))/;

/** What stands before each line's text, if most lines have such a margin. */
export function marginsOf(lines: readonly Line[]): Line[] {
  const margins = lines.map((line) => partOf(line, 0, MARGIN.exec(line.text)?.[0].length ?? 0));
  return margins.filter(({ text }) => text).length > Math.max(2, lines.length / 2) ? margins : [];
}
