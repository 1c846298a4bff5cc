import { isRepair, parseMap } from '../../game/level/parse.ts';
import type { Registry } from '../../game/level/registry.ts';
import type { ParsedMap } from '../../game/level/source.ts';
import type { DecodedText, Encoding } from './decode.ts';
import { diagnose, inReadingOrder, withLevels, type Diagnostic, type RuleLevels } from './diagnostic.ts';
import { subjectOf, type Places } from './level-rule.ts';
import { levelOf, runRules, type RuleInfo } from './rule.ts';
import { desktopEncoding } from './rules/desktop-encoding.ts';
import { LEVEL_RULES } from './rules/index.ts';
import { TEXT_RULES } from './rules/text-rules.ts';

export interface LintOptions {
  readonly registry?: Registry;
  readonly rules?: RuleLevels;
  /** How the text was stored, if it came from a file. */
  readonly encoding?: Encoding;
  readonly places?: Places;
}

export interface LintResult {
  readonly map: ParsedMap;
  readonly diagnostics: Diagnostic[];
}

export function textDiagnostics({ findings }: ParsedMap): Diagnostic[] {
  return inReadingOrder(findings.map((finding) => diagnose(TEXT_RULES[finding.rule], finding)));
}

/** Every rule, on a map that is already parsed. */
export function checkMap(
  map: ParsedMap,
  content: DecodedText,
  levels: RuleLevels = {},
  places?: Places,
): Diagnostic[] {
  const settings = { levels, desktop: map.level.registry.desktop };
  const isError = (rule: RuleInfo): boolean => levelOf(rule, settings) === 'error';
  // What a guessed reading means would be a guess too. But unless the guess is an error, it must not hide one.
  const inDoubt =
    !map.certain &&
    map.findings.some((found) => isRepair(found) && !found.fix && isError(TEXT_RULES[found.rule]));
  const levelRules = LEVEL_RULES.filter((rule) => map.readable && (!inDoubt || rule.runsOnGuessedMap));
  // Bytes that are not text already show as the cells or the title that hold them.
  const checksEncoding = map.readable && (content.encoding !== 'damaged' || !inDoubt);
  return [
    ...runRules(checksEncoding ? [desktopEncoding] : [], content, settings),
    ...withLevels(textDiagnostics(map), levels),
    ...runRules(levelRules, subjectOf(map, isError, places), settings),
  ];
}

export function lintMap(text: string, options: LintOptions = {}): LintResult {
  const { registry, rules, encoding = 'utf-8', places } = options;
  const map = parseMap(text, registry);
  return { map, diagnostics: checkMap(map, { text, encoding }, rules, places) };
}
