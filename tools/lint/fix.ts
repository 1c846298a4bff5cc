import type { Edit, Problem } from '../../game/level/source.ts';
import { lintMap, type LintOptions } from './lint-map.ts';

/** One repair can uncover another, but never many in a row. */
const MOST_PASSES = 10;

/** Applies the problems' fixes to the text that they were found in. Of two edits that touch, the later must wait. */
export function applyFixes(text: string, problems: readonly Problem[]): string {
  const edits: Edit[] = problems.flatMap(({ fix }) => fix?.edits ?? []);
  edits.sort((a, b) => a.offset - b.offset || b.endOffset - a.endOffset);
  let fixed = '';
  let copied = 0;
  for (const edit of edits) {
    const insertsAfterEdit = edit.endOffset === copied && copied > 0;
    if (edit.offset < copied || insertsAfterEdit) continue;
    fixed += text.slice(copied, edit.offset) + edit.text;
    copied = edit.endOffset;
  }
  return fixed + text.slice(copied);
}

/** The text with every certain repair made. */
export function fixMap(text: string, options: LintOptions = {}): string {
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const fixed = applyFixes(text, lintMap(text, options).diagnostics);
    if (fixed === text) break;
    text = fixed;
  }
  return text;
}
