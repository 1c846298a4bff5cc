import type { Command } from 'commander';
import { quoted } from '../../../game/level/words.ts';
import { didYouMean } from '../../lint/nearest.ts';
import { exampleDiagnostics, traitsOf } from '../../lint/rule-docs.ts';
import type { RuleInfo } from '../../lint/rule.ts';
import { RULES } from '../../lint/rules/index.ts';
import { UserError } from '../../files/errors.ts';
import { examples } from '../options.ts';
import { colors, print } from '../output.ts';
import { formatPretty } from '../reporters/pretty.ts';

function listRules(): void {
  const width = Math.max(...RULES.map(({ name }) => name.length));
  for (const { name, severity, fix, summary } of RULES) {
    const level = `${severity}${fix ? ', fix' : ''}`.padEnd('warning, fix'.length);
    print(`${colors.bold(name.padEnd(width))}  ${colors.dim(level)}  ${summary}`);
  }
  print('\n"wayout rules <name>" explains one. "rules" in wayout.config.json changes its level.');
}

function explainRule(rule: RuleInfo): void {
  const { name, summary, explanation, fix, example } = rule;
  print(`${colors.bold(name)} (${traitsOf(rule)})\n\n${summary}\n\n${explanation}`);
  if (fix) print(`\nWith --fix: ${fix}`);
  if (!example) return;
  const file = 'example.txt';
  print(`\nExample:\n\n${example.replace(/^/gm, '  ')}\n`);
  print(
    formatPretty([
      { path: file, file, text: example, encoding: 'utf-8', diagnostics: exampleDiagnostics(rule) },
    ]),
  );
}

function rules(name?: string): void {
  if (name === undefined) return listRules();
  const rule = RULES.find((candidate) => candidate.name === name);
  if (rule) return explainRule(rule);
  const guess = didYouMean(
    name,
    RULES.map((known) => known.name),
  );
  throw new UserError(`There is no rule ${quoted(name)}.${guess} "wayout rules" lists them.`);
}

export function define(command: Command): void {
  command
    .argument('[name]', 'the rule to explain')
    .addHelpText('after', examples('wayout rules', 'wayout rules unbeatable'))
    .action(rules);
}
