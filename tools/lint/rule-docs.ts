// The rules in words, for `wayout rules` and docs/rules.md alike.
import { PUZZLE_REGISTRY } from '../../game/level/registry.ts';
import type { Diagnostic } from './diagnostic.ts';
import { lintMap } from './lint-map.ts';
import type { RuleInfo } from './rule.ts';

/** "error", or "warning, fixable, desktop only". */
export function traitsOf({
  severity,
  fix,
  desktopOnly,
  puzzleOnly,
  startsOff,
  recommended,
}: RuleInfo): string {
  return [
    severity,
    startsOff && 'off by default',
    recommended && 'turned on by init',
    fix && 'fixable',
    desktopOnly && 'desktop only',
    puzzleOnly && 'puzzles only',
  ]
    .filter(Boolean)
    .join(', ');
}

/** What the rule really says about its example. */
export function exampleDiagnostics({ name, severity, puzzleOnly, example = '' }: RuleInfo): Diagnostic[] {
  const registry = puzzleOnly ? PUZZLE_REGISTRY : undefined;
  return example
    ? lintMap(example, { registry, rules: { [name]: severity } }).diagnostics.filter(
        ({ rule }) => rule === name,
      )
    : [];
}
