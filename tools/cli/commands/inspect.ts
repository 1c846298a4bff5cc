import { factsOf } from '../../lint/facts.ts';
import { textDiagnostics } from '../../lint/lint-map.ts';
import { readMap } from '../../pack/read.ts';
import type { Command } from '../command.ts';
import { forEachLevel, openProject, warnOfPackErrors } from '../each-level.ts';
import { colors, fail, print, printError, printJson } from '../output.ts';
import { diagnosticJson, formatBrief } from '../reporters/brief.ts';
import { formatMeaning } from '../reporters/meaning.ts';

async function inspect(paths: string[], { format }: { format: 'pretty' | 'json' }): Promise<void> {
  const project = openProject(paths);
  if (warnOfPackErrors(project) && project.levels.length === 0) fail(1);
  const levels: object[] = [];
  const unreadable: object[] = [];

  await forEachLevel(project.levels, 'Inspecting', (entry) => {
    const { file, details } = entry;
    const { map } = readMap(entry);
    const found = textDiagnostics(map);
    const problems = found.map((diagnostic) => diagnosticJson(file, diagnostic));
    for (const diagnostic of found) printError(formatBrief(file, diagnostic));
    if (!map.readable) {
      unreadable.push(...problems);
      return fail(1);
    }
    const facts = factsOf(map.level, details);
    const reading = map.exact ? 'exact' : map.certain ? 'repaired' : 'guessed';
    if (format === 'json') return void levels.push({ file, ...details, ...facts, reading, problems });
    const caveat = `  The text has errors, so this is a ${reading} reading; the desktop game reads it differently.\n`;
    print(`${formatMeaning(entry, map, facts)}\n${map.exact ? '' : colors.yellow(caveat)}`);
  });
  if (format === 'json') printJson({ levels, unreadable });
}

export function define(command: Command): void {
  command
    .pathsArgument()
    .formatOption('pretty', 'json')
    .examples('wayout inspect levels/custom/keep.txt', 'wayout inspect --format json')
    .action(inspect);
}
