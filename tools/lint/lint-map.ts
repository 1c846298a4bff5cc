import { parseMap } from '../../game/level/parse.ts';
import type { Registry } from '../../game/level/registry.ts';
import type { ParsedMap } from '../../game/level/source.ts';
import type { Encoding } from './decode.ts';
import type { Diagnostic, RuleLevels } from './diagnostic.ts';

export interface LintOptions {
  readonly registry?: Registry;
  readonly rules?: RuleLevels;
  /** How the text was stored, if it came from a file. */
  readonly encoding?: Encoding;
}

export interface LintResult {
  readonly map: ParsedMap;
  readonly diagnostics: Diagnostic[];
}

export function lintMap(text: string, options: LintOptions = {}): LintResult {
  return { map: parseMap(text, options.registry), diagnostics: [] };
}

export function checkMap(map: ParsedMap, _content: unknown, _levels?: RuleLevels): Diagnostic[] {
  return [];
}
