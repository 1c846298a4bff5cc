import type { FileFacts } from '../file-facts.ts';
import type { Rule } from '../rule.ts';

export const invalidJson: Rule<FileFacts> = {
  name: 'invalid-json',
  severity: 'error',
  summary: 'A manifest, sidecar, registry or config is not JSON.',
  explanation:
    'JSON has no comments, no comma after the last item, and only straight double quotes. The first slip in the file is reported.',
  check: ({ json }) => (json?.slip ? [json.slip] : []),
};
