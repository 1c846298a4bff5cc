// The rules in words, for `wayout rules` and docs/rules.md alike.
import { PUZZLE_REGISTRY } from '../../game/level/registry.ts';
import type { Diagnostic } from './diagnostic.ts';
import { lintMap } from './lint-map.ts';
import type { RuleInfo } from './rule.ts';

/** "error", or "warning, fixable, desktop only". */
export function traitsOf(rule: RuleInfo): string {
  const traits = [
    rule.severity,
    rule.startsOff && 'off by default',
    rule.recommended && 'turned on by init',
    rule.fix && 'fixable',
    rule.desktopOnly && 'desktop only',
    rule.puzzleOnly && 'puzzles only',
  ];
  return traits.filter(Boolean).join(', ');
}

/** What the rule really says about its example. */
export function exampleDiagnostics({ name, severity, puzzleOnly, example }: RuleInfo): Diagnostic[] {
  const options = { registry: puzzleOnly ? PUZZLE_REGISTRY : undefined, rules: { [name]: severity } };
  return example ? lintMap(example, options).diagnostics.filter(({ rule }) => rule === name) : [];
}
