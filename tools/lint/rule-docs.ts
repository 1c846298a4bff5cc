// The rules in words, for `wayout rules` and docs/rules.md alike.
import type { Diagnostic, Rule } from './diagnostic.ts';
import { lintMap } from './lint-map.ts';

/** "error", or "warning, fixable, desktop only". */
export function traitsOf({ severity, fix, desktopOnly }: Rule): string {
  return [severity, ...(fix ? ['fixable'] : []), ...(desktopOnly ? ['desktop only'] : [])].join(', ');
}

/** What the rule really says about its example. */
export function exampleDiagnostics({ name, example = '' }: Rule): Diagnostic[] {
  return example ? lintMap(example).diagnostics.filter(({ rule }) => rule === name) : [];
}
