import { isRepair, parseMap } from '../../game/level/parse.ts';
import type { Registry } from '../../game/level/registry.ts';
import type { ParsedMap } from '../../game/level/source.ts';
import type { DecodedText, Encoding } from './decode.ts';
import {
  diagnose,
  inReadingOrder,
  withLevels,
  type Diagnostic,
  type Rule,
  type RuleLevels,
} from './diagnostic.ts';
import { subjectOf } from './level-rule.ts';
import { checkEncoding } from './rules/desktop-encoding.ts';
import { LEVEL_RULES } from './rules/index.ts';
import { TEXT_RULES } from './rules/text-rules.ts';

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

export function textDiagnostics({ findings }: ParsedMap): Diagnostic[] {
  return inReadingOrder(findings.map((finding) => diagnose(TEXT_RULES[finding.rule], finding)));
}

/** Every rule, on a map that is already parsed. */
export function checkMap(map: ParsedMap, content: DecodedText, levels: RuleLevels = {}): Diagnostic[] {
  const { desktop } = map.level.registry;
  const levelOf = (rule: Rule): string =>
    rule.desktopOnly && !desktop ? 'off' : (levels[rule.name] ?? rule.severity);
  const isError = (rule: Rule): boolean => levelOf(rule) === 'error';
  // What a guessed reading means would be a guess too. But unless the guess is an error, it must not hide one.
  const inDoubt =
    !map.certain &&
    map.findings.some((found) => isRepair(found) && !found.fix && isError(TEXT_RULES[found.rule]));
  const subject = subjectOf(map, isError);
  const ofLevel = LEVEL_RULES.filter(
    (rule) => map.readable && levelOf(rule) !== 'off' && (!inDoubt || rule.despiteDoubt),
  ).flatMap((rule) => rule.check(subject).map((problem) => diagnose(rule, problem)));
  // Bytes that are not text already show as the cells or the title that hold them.
  const checksEncoding = desktop && map.readable && (content.encoding !== 'damaged' || !inDoubt);
  const ofEncoding = checksEncoding ? checkEncoding(content) : [];
  return inReadingOrder(withLevels([...ofEncoding, ...textDiagnostics(map), ...ofLevel], levels));
}

export function lintMap(text: string, { registry, rules, encoding = 'utf-8' }: LintOptions = {}): LintResult {
  const map = parseMap(text, registry);
  return { map, diagnostics: checkMap(map, { text, encoding }, rules) };
}
