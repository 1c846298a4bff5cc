import type { Cell } from '../../game/level/level.ts';
import type { GridPlace, Problem, RelatedPlace } from '../../game/level/source.ts';
import type { Config } from '../../schema/generated/config.js';

export type Severity = 'error' | 'warning';

/** The config's level for each rule that differs from its default. */
export type RuleLevels = NonNullable<Config['rules']>;

export interface Diagnostic extends Problem {
  readonly rule: string;
  readonly severity: Severity;
  readonly cells: readonly Cell[];
  readonly related: readonly RelatedPlace[];
  /** The cell in which it is shown, if any. */
  readonly grid?: GridPlace;
}

export interface Rule {
  readonly name: string;
  readonly severity: Severity;
  /** One line, for the list of rules. */
  readonly summary: string;
  /** Why it matters, and what to do. */
  readonly explanation: string;
  /** What `lint --fix` does about it. */
  readonly fix?: string;
  /** A map that it reports. */
  readonly example?: string;
  /** About a quirk of the desktop game, so off for a project with tiles of its own. */
  readonly desktopOnly?: boolean;
}

export function diagnose(rule: Pick<Rule, 'name' | 'severity'>, problem: Problem): Diagnostic {
  return { cells: [], related: [], ...problem, rule: rule.name, severity: rule.severity };
}

/** Gives each diagnostic the level that the config sets, and drops those that are off. */
export function withLevels(diagnostics: readonly Diagnostic[], levels: RuleLevels = {}): Diagnostic[] {
  return diagnostics.flatMap((diagnostic) => {
    const severity = levels[diagnostic.rule] ?? diagnostic.severity;
    return severity === 'off' ? [] : { ...diagnostic, severity };
  });
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

export function inReadingOrder<Found extends Diagnostic>(diagnostics: readonly Found[]): Found[] {
  return diagnostics.toSorted((a, b) => a.line - b.line || a.column - b.column);
}
