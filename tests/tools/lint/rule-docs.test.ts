import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { PUZZLE_REGISTRY } from '../../../game/level/registry.ts';
import { formatPretty } from '../../../tools/cli/reporters/pretty.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import { exampleDiagnostics, traitsOf } from '../../../tools/lint/rule-docs.ts';
import { RULES } from '../../../tools/lint/rules/index.ts';
import { fixMap } from '../../support/maps.ts';
import { ROOT } from '../../support/paths.ts';

const SAMPLE = 'W W W W W W\nW P . k X W\nW . . . . W\nW W W W W W';

function report(text) {
  const { diagnostics } = lintMap(text);
  return stripVTControlCharacters(
    formatPretty([{ path: '', file: 'keep.txt', text, encoding: 'utf-8', diagnostics }]),
  );
}

const INTRODUCTION = `# Lint rules

<!-- Generated from tools/lint/rules. To update it: npx vitest run rule-docs --update -->

\`wayout lint\` checks every map and JSON file of a pack against these rules. An error makes it exit with 1, and a warning
does not. \`wayout rules <name>\` explains one rule in the terminal.

## Read a report

\`\`\`text
${report(SAMPLE)}
\`\`\`

The first line gives the file, line and column, which editors turn into a link. Where the cell's row and column in the
grid differ from those, it gives them too. It ends with the name of the rule.

Mend the first report first. A root cause is listed before whatever follows from it, and while an error in the text
leaves the grid in doubt, the rules about the level's meaning wait.

## Repair files

\`wayout lint --fix\` repairs whatever has only one meaning. The rules that it can help with are marked "fixable" below.
It prints every piece of text that it removes. [The level format](format.md#what---fix-and-fmt-change) says which files
it leaves alone.

## Change a rule's level

Set a rule to \`"error"\`, \`"warning"\` or \`"off"\` in [the config](config.md):

\`\`\`json
{ "rules": { "ragged-row": "error", "boss-awake": "off" } }
\`\`\`

A rule that is marked "desktop only" is about a quirk of the desktop game. It is off in a project with
[its own tiles](own-tiles.md), unless the config gives it a level.

## All rules`;

const ADDING = `## Add a rule to wayout

A rule is an object in \`tools/lint/rules\` that holds its name, its text for this page, an example and a \`check\`.
Each file there holds the rules of one subject, and \`design.ts\` has short ones to copy.
In \`index.ts\` there, list it in \`TEXT_RULES\` if it is about how a map is typed, in \`LEVEL_RULES\` if it is about what a map
means, or in \`FILE_RULES\`. Then run \`npx vitest run rule-docs --update\`, which rewrites this page.

The check gets facts and returns findings. The parser only records slips in the text, and a rule puts them into words.
A finding may carry related places and a fix, which is a list of edits. Name places with the subject's \`place\` and
\`name\`, so that the editor can show rows and columns. Set \`startsOff\` if the rule would fail maps that pass today.`;

function section(rule) {
  const { name, summary, explanation, fix, example } = rule;
  const said = exampleDiagnostics(rule).map(({ line, column, message }) => `> ${line}:${column} ${message}`);
  const parts = [`### ${name}`, `${summary} ${explanation}`, fix && `With \`--fix\`: ${fix}`];
  return [...parts, example && `\`\`\`text\n${example}\n\`\`\``, ...said].filter(Boolean).join('\n\n');
}

test('docs/rules.md says what the rules say', async () => {
  const path = join(ROOT, 'docs/rules.md');
  const rows = RULES.map((rule) => `| [${rule.name}](#${rule.name}) | ${traitsOf(rule)} | ${rule.summary} |`);
  const table = ['| Rule | Level | Reports |', '| - | - | - |', ...rows].join('\n');
  const page = [INTRODUCTION, table, ...RULES.map(section), ADDING].join('\n\n');
  await expect(
    await format(page, { ...(await resolveConfig(path)), parser: 'markdown' }),
  ).toMatchFileSnapshot(path);
});

test.each(RULES.filter(({ example }) => example))(
  'the example of $name breaks that rule alone',
  ({ name, example = '', fix, puzzleOnly, startsOff }) => {
    const registry = puzzleOnly ? PUZZLE_REGISTRY : undefined;
    expect(
      lintMap(example, { registry, rules: startsOff ? { [name]: 'warning' } : {} }).diagnostics.map(
        ({ rule }) => rule,
      ),
    ).toEqual([name]);
    if (fix) expect(lintMap(fixMap(example)).diagnostics).toEqual([]);
  },
);
