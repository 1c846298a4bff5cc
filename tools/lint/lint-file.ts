// Lints the files of a pack for all but the text of their maps.
import type { ValidateFunction } from 'ajv';
import { START_OF_FILE } from '../../game/level/source.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { FileFacts } from './file-facts.ts';
import { MAX_JSON_TOKENS, readJson } from './json.ts';
import { runRules, type Rule, type RuleSettings } from './rule.ts';
import { desktopEncoding } from './rules/desktop.ts';
import { FILE_RULES } from './rules/index.ts';
import { FILE_TOO_LARGE, tooLarge } from './rules/unreadable.ts';

const tooLargeFile: Rule<FileFacts> = {
  ...tooLarge,
  check(file) {
    if (file.tooLarge) return [FILE_TOO_LARGE];
    const message = `The file is past the limit of ${MAX_JSON_TOKENS / 1e6} million keys, values and punctuation marks.`;
    return [{ ...START_OF_FILE, message, help: 'Make it smaller.' }];
  },
};

/** The desktop game reads these, and none of our other files. */
const DESKTOP_KINDS = ['manifest', 'sidecar'];

export function lintFile(file: FileFacts, settings: RuleSettings = { desktop: false }): Diagnostic[] {
  if (file.tooLarge || file.json?.tooLarge) return runRules([tooLargeFile], file, settings);
  const encodingRules = DESKTOP_KINDS.includes(file.json?.kind ?? '') ? [desktopEncoding] : [];
  return runRules<FileFacts>([...FILE_RULES, ...encodingRules], file, settings);
}

/** For JSON that is in no pack, such as a file dropped on the editor. */
export function checkJson<T>(
  text: string,
  validate: ValidateFunction<T>,
  kind: string,
): { value: T | null; diagnostics: Diagnostic[] } {
  const json = readJson(text, validate, kind);
  return { value: json.value, diagnostics: lintFile({ name: kind, text, encoding: 'utf-8', json }) };
}
