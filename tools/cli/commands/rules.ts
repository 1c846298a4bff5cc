import { quoted } from '../../../game/level/words.ts';
import { UserError } from '../../files/errors.ts';
import { houseRulesOf } from '../../lint/house/rules.ts';
import { didYouMean } from '../../lint/nearest.ts';
import { exampleDiagnostics, traitsOf } from '../../lint/rule-docs.ts';
import type { RuleInfo } from '../../lint/rule.ts';
import { RULES } from '../../lint/rules/index.ts';
import { loadSettings } from '../../pack/settings.ts';
import type { Command } from '../command.ts';
import { colors, print, safe } from '../output.ts';
import { formatPretty } from '../reporters/pretty.ts';

function listRules(all: readonly RuleInfo[]): void {
  const width = Math.max(...all.map(({ name }) => name.length));
  for (const { name, severity, fix, summary } of all) {
    const level = `${severity}${fix ? ', fix' : ''}`.padEnd('warning, fix'.length);
    print(`${colors.bold(name.padEnd(width))}  ${colors.dim(level)}  ${safe(summary)}`);
  }
  print('\n"wayout rules <name>" explains one. "rules" in wayout.config.json changes its level.');
}

function explainRule(rule: RuleInfo): void {
  const { name, summary, explanation, fix, example } = rule;
  print(`${colors.bold(name)} (${traitsOf(rule)})\n\n${safe(summary)}\n\n${safe(explanation)}`);
  if (fix) print(`\nWith --fix: ${fix}`);
  if (!example) return;
  const file = 'example.txt';
  print(`\nExample:\n\n${example.replace(/^/gm, '  ')}\n`);
  const diagnostics = exampleDiagnostics(rule);
  print(formatPretty([{ path: file, file, text: example, encoding: 'utf-8', diagnostics }]));
}

function rules(name?: string): void {
  const all = [...RULES, ...houseRulesOf(loadSettings(process.cwd()).settings.config.houseRules)];
  if (name === undefined) return listRules(all);
  const rule = all.find((candidate) => candidate.name === name);
  if (rule) return explainRule(rule);
  const names = all.map((known) => known.name);
  throw new UserError(
    `There is no rule ${quoted(name)}.${didYouMean(name, names)} "wayout rules" lists them.`,
  );
}

export function define(command: Command): void {
  command
    .argument('[name]', 'the rule to explain')
    .examples('wayout rules', 'wayout rules unbeatable')
    .action(rules);
}
