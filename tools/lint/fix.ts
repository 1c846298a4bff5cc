import { spanInText, type Edit, type Problem } from '../../game/level/source.ts';
import { lintMap, type LintOptions } from './lint-map.ts';

/** One repair can uncover another, but never many in a row. */
const MOST_PASSES = 10;

interface RemovedText {
  /** In the file as it was. */
  readonly line: number;
  readonly text: string;
}

export interface Repaired {
  readonly text: string;
  readonly removed: readonly RemovedText[];
}

/** The problems' edits in order. Of two that touch, the later must wait for the next pass. */
function editsOf(problems: readonly Problem[]): Edit[] {
  const all = problems.flatMap(({ fix }) => fix?.edits ?? []);
  const edits: Edit[] = [];
  for (const edit of all.sort((a, b) => a.offset - b.offset || b.endOffset - a.endOffset)) {
    const end = edits.at(-1)?.endOffset ?? -1;
    if (edit.offset >= end && edit.endOffset > end) edits.push(edit);
  }
  return edits;
}

function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces = edits.map((edit, index) => text.slice(edits[index - 1]?.endOffset, edit.offset) + edit.text);
  return pieces.join('') + text.slice(edits.at(-1)?.endOffset);
}

/** Where an offset in the edited text lay before the edits. */
function offsetBefore(offset: number, edits: readonly Edit[]): number {
  for (const edit of edits) {
    if (edit.offset + edit.text.length > offset) break;
    offset += edit.endOffset - edit.offset - edit.text.length;
  }
  return offset;
}

/** Applies the problems' fixes to the text that they were found in. */
export function applyFixes(text: string, problems: readonly Problem[]): string {
  return applyEdits(text, editsOf(problems));
}

/** Makes every certain repair, and keeps what that removed. */
export function repairMap(source: string, options: LintOptions = {}): Repaired {
  const passes: Edit[][] = [];
  const removed: RemovedText[] = [];
  let text = source;
  while (passes.length < MOST_PASSES) {
    const edits = editsOf(lintMap(text, options).diagnostics);
    if (edits.length === 0) break;
    for (const { offset, endOffset } of edits.filter(({ removesText }) => removesText)) {
      const { line } = spanInText(source, passes.reduceRight(offsetBefore, offset), 0);
      removed.push({ line, text: text.slice(offset, endOffset).trim() });
    }
    passes.push(edits);
    text = applyEdits(text, edits);
  }
  return { text, removed: removed.sort((a, b) => a.line - b.line) };
}
