import { spanInLine, type Edit, type LineStart, type Span } from '../source.ts';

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
  const lineEnd = /\r\n?|\n|$/g;
  // `trim` would also take U+FEFF, which the desktop game reads as a cell.
  const visible = /[\S\ufeff]/;
  let lineOffset = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  for (let number = 1; lineOffset < text.length && lines.length < most; number++) {
    lineEnd.lastIndex = lineOffset;
    let end = lineEnd.exec(text)!.index;
    const nextOffset = lineEnd.lastIndex;
    const indent = text.slice(lineOffset, end).search(visible);
    if (indent >= 0) {
      while (!visible.test(text[end - 1])) end--;
      const offset = lineOffset + indent;
      lines.push({ number, lineOffset, offset, nextOffset, text: text.slice(offset, end) });
    }
    lineOffset = nextOffset;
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
