import { endsLine, spanInLine, type Edit, type LineStart, type Span } from '../source.ts';

/** A line that is not blank. `text` is the part that is read, and `offset` is where that begins. */
export interface Line extends LineStart {
  readonly text: string;
  readonly offset: number;
  /** Where the next line begins. */
  readonly nextOffset: number;
}

/** Characters that take no room, which come along when text is pasted. */
export const INVISIBLE = /(?![\t-\r])[\p{Cc}\p{Cf}\p{Variation_Selector}]/gu;

const BYTE_ORDER_MARK = '\ufeff';

/** Stops after `most` lines. A byte-order mark takes no column. */
export function splitLines(text: string, most: number): Line[] {
  const lines: Line[] = [];
  // `trim` would also take U+FEFF, which the desktop game reads as a cell.
  const filled = /[\S\ufeff](?:[^\r\n]*[\S\ufeff])?/g;
  const lineEnd = /\r\n?|\n|$/g;
  let lineOffset = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  for (let number = 1; lines.length < most; number++) {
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

export function visibleText({ text }: Line): string {
  return text.replace(INVISIBLE, '').trim();
}

/** Part of a line, by positions in its `text`. */
export function partOf(line: Line, from: number, to = line.text.length): Line {
  return { ...line, offset: line.offset + from, text: line.text.slice(from, to) };
}

export function spanOfLine(source: string, line: Line): Span {
  return spanInLine(source, line, line.offset, line.offset + line.text.length);
}

export function replaceText({ offset, text: old }: Line, text: string): Edit {
  return { offset, endOffset: offset + old.length, text };
}

export function removeLine({ lineOffset, nextOffset }: Line): Edit {
  return { offset: lineOffset, endOffset: nextOffset, text: '' };
}
