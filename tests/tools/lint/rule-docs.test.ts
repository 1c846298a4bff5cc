import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import type { Rule } from '../../../tools/lint/diagnostic.ts';
import { fixMap } from '../../../tools/lint/fix.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import { exampleDiagnostics, traitsOf } from '../../../tools/lint/rule-docs.ts';
import { RULES } from '../../../tools/lint/rules/index.ts';
import { ROOT } from '../../support/paths.ts';

const INTRODUCTION = `# Lint rules

<!-- Generated from tools/lint/rules. To update it: npx vitest run rule-docs --update -->

\`wayout rules <name>\` prints the same. [The config](config.md) can change any rule's level. "Desktop only" rules are off
in a project with its own tiles. While a text error leaves a map's meaning in doubt, the rules about its meaning wait.`;

function section(rule: Rule) {
  const { name, summary, explanation, fix, example } = rule;
  const said = exampleDiagnostics(rule).map(({ line, column, message }) => `> ${line}:${column} ${message}`);
  const parts = [`## ${name}`, `${summary} ${explanation}`, fix && `With \`--fix\`: ${fix}`];
  return [...parts, example && `\`\`\`text\n${example}\n\`\`\``, ...said].filter(Boolean).join('\n\n');
}

test('docs/rules.md says what the rules say', async () => {
  const path = join(ROOT, 'docs/rules.md');
  const rows = RULES.map((rule) => `| [${rule.name}](#${rule.name}) | ${traitsOf(rule)} | ${rule.summary} |`);
  const table = ['| Rule | Level | Reports |', '| - | - | - |', ...rows].join('\n');
  const page = [INTRODUCTION, table, ...RULES.map(section)].join('\n\n');
  await expect(
    await format(page, { ...(await resolveConfig(path)), parser: 'markdown' }),
  ).toMatchFileSnapshot(path);
});

test.each(RULES.filter(({ example }) => example))(
  'the example of $name breaks that rule alone',
  ({ name, example = '', fix }) => {
    expect(lintMap(example).diagnostics.map(({ rule }) => rule)).toEqual([name]);
    if (fix) expect(lintMap(fixMap(example)).diagnostics).toEqual([]);
  },
);
