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

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}
