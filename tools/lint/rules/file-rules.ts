// Rules about a pack's files. `json.ts` and `tools/project` check them.
import type { Rule } from '../diagnostic.ts';

export const invalidJson: Rule = {
  name: 'invalid-json',
  severity: 'error',
  summary: 'A manifest, sidecar, registry or config is not JSON.',
  explanation:
    'JSON has no comments, no comma after the last item, and only straight double quotes. The first slip in the file is reported.',
};

export const schema: Rule = {
  name: 'schema',
  severity: 'error',
  summary: 'A JSON file has a missing, mistyped or contradictory value.',
  explanation:
    "Each file is checked against its JSON Schema. An unknown key is only a warning, and it is ignored; so is a key given twice, of which the last counts, and a sidecar that says more than its level's entry in the manifest. A misspelt key, theme or rule name comes with the nearest known one.",
};

export const duplicateId: Rule = {
  name: 'duplicate-id',
  severity: 'error',
  summary: 'Two levels of a pack have the same id.',
  explanation:
    'An id names a page, a picture and an entry in the save. Ids also collide if they differ only in letter case, or in characters that a file name or URL cannot hold. Custom levels take their id from the file name alone, whatever their folder.',
};

export const missingFile: Rule = {
  name: 'missing-file',
  severity: 'error',
  summary: 'A listed file is absent, or its name differs in case.',
  explanation:
    'A path is relative to the JSON file that holds it. A name in the wrong letter case works on Windows and macOS and then fails on Linux, so it is reported everywhere. That holds for a sidecar and the manifest too. A sidecar without a map is only a warning.',
};

export const pathEscape: Rule = {
  name: 'path-escape',
  severity: 'error',
  summary: 'A path or symbolic link leaves the pack.',
  explanation:
    'A contributed pack must not be able to publish or rewrite other files of the machine that builds it. The file is not read, whatever level this rule is given.',
};
