import { distinctBy } from '../../../game/level/collections.ts';
import { plural } from '../../../game/level/words.ts';
import { UserError } from '../../files/errors.ts';
import { memoryTree } from '../../files/memory.ts';
import { rewriteFile } from '../../files/write.ts';
import { isError } from '../../lint/diagnostic.ts';
import type { Repaired } from '../../lint/fix.ts';
import { houseRulesOf } from '../../lint/house/rules.ts';
import type { RuleInfo } from '../../lint/rule.ts';
import { misencodedFiles, repairLevel } from '../../pack/fix-file.ts';
import { loadProject } from '../../pack/load.ts';
import type { FileReport, LevelEntry, Project } from '../../pack/pack.ts';
import { lintLevel } from '../../pack/read.ts';
import { wholeNumber, type Command } from '../command.ts';
import { forEachLevel } from '../each-level.ts';
import {
  addInputOptions,
  openInput,
  pipedLevel,
  readInput,
  type Input,
  type InputOptions,
} from '../input.ts';
import { fail, print, printError, printJson, reportFailure, safe, safeJson } from '../output.ts';
import { briefLines, diagnosticJson } from '../reporters/brief.ts';
import { appendJobSummary, formatAnnotations, sarifLog } from '../reporters/github.ts';

interface Options extends InputOptions {
  readonly fix?: boolean;
  readonly watch?: boolean;
  readonly maxWarnings?: number;
  readonly format: keyof typeof REPORTERS;
}

type Totals = Record<'maps' | 'errors' | 'warnings' | 'fixable' | 'fixedFiles', number>;

function describeTotals({ maps, errors, warnings, fixable, fixedFiles }: Totals): string {
  const found =
    errors + warnings > 0 ? `${plural(errors, 'error')}, ${plural(warnings, 'warning')}` : 'no problems';
  const fixed = fixedFiles > 0 ? `Fixed ${plural(fixedFiles, 'file')}. ` : '';
  return `${fixed}Checked ${plural(maps, 'map')}: ${found}.${fixable > 0 ? ` --fix can repair ${fixable}.` : ''}`;
}

const REPORTERS = {
  async pretty(reports, totals) {
    // Loaded here, as measuring text takes as long to set up as all else that a clean run does.
    if (reports.length > 0) print(`${(await import('../reporters/pretty.ts')).formatPretty(reports)}\n`);
    if (reports.length + totals.maps > 0) print(describeTotals(totals));
  },
  concise(reports) {
    if (reports.length > 0) print(briefLines(reports).join('\n'));
  },
  json(reports, summary) {
    const diagnostics = reports.flatMap(({ file, diagnostics }) =>
      diagnostics.map((found) => diagnosticJson(file, found)),
    );
    printJson({ diagnostics, summary });
  },
  github(reports, totals) {
    print([...formatAnnotations(reports), describeTotals(totals)].join('\n'));
    appendJobSummary(reports, describeTotals(totals));
  },
  sarif: (reports, _, houseRules) => print(safeJson(sarifLog(reports, houseRules))),
} satisfies Record<string, (reports: FileReport[], totals: Totals, houseRules: RuleInfo[]) => unknown>;

function removalsIn({ file }: LevelEntry, { removed }: Repaired): string[] {
  return removed.map(({ line, text }) => safe(`${file}:${line}: removed: ${text}`));
}

/** Says what it removes as it goes, and returns how many files it changed. */
async function fixProject({ packs, levels }: Project, say: (line: string) => void): Promise<number> {
  // Loaded here, so that a plain `lint` starts sooner.
  (await import('../signals.ts')).exitOnSignals();
  let count = 0;
  for (const { path, text } of packs.flatMap(misencodedFiles)) {
    try {
      rewriteFile(path, text);
      count++;
    } catch (error) {
      reportFailure(error, path);
    }
  }
  await forEachLevel(levels, 'Fixing', (entry) => {
    const fixed = repairLevel(entry);
    if (!fixed) return;
    rewriteFile(entry.path, fixed.text);
    count++;
    for (const line of removalsIn(entry, fixed)) say(line);
  });
  return count;
}

/** Prints the map, repaired or as it came, and gives the input that is left to lint. */
function fixPiped(input: Input, piped: Uint8Array): Input {
  const entry = pipedLevel(input);
  const fixed = entry && repairLevel(entry);
  process.stdout.write(fixed?.text ?? piped);
  if (!entry || !fixed) return input;
  for (const line of removalsIn(entry, fixed)) printError(line);
  return { ...input, tree: memoryTree({ [entry.path]: fixed.text }, input.tree) };
}

async function lint(paths: string[], options: Options): Promise<void> {
  const { fix, maxWarnings = Infinity, format } = options;
  const input = await readInput(paths, options);
  const { piped, isExcluded } = input;
  const say = format === 'pretty' ? print : printError;
  const fixedFiles = fix && !piped && !isExcluded ? await fixProject(loadProject(input.paths), say) : 0;
  const { packs, levels } = openInput(fix && piped ? fixPiped(input, piped) : input);
  // Packs may share a config, and a manifest may list a map twice.
  const packReports = packs.flatMap((pack) => pack.reports);
  const reports = distinctBy(packReports, ({ path }) => path);
  const maps = distinctBy(levels, ({ path }) => path);
  let checked = 0;
  await forEachLevel(maps, 'Linting', (entry) => {
    const { path, file, text, encoding, diagnostics } = lintLevel(entry);
    if (diagnostics.length > 0) reports.push({ path, file, text, encoding, diagnostics });
    checked++;
  });

  const found = reports.flatMap(({ diagnostics }) => diagnostics);
  const errors = found.filter(isError).length;
  const warnings = found.length - errors;
  const fixable = fix ? 0 : found.filter((diagnostic) => diagnostic.fix).length;
  if (errors > 0 || warnings > maxWarnings) fail(1);
  const houseRules = packs.flatMap(({ config }) => houseRulesOf(config.houseRules));
  // The repaired map has taken standard output.
  if (fix && piped) for (const line of briefLines(reports)) printError(line);
  else await REPORTERS[format](reports, { maps: checked, errors, warnings, fixable, fixedFiles }, houseRules);
  if (warnings > maxWarnings) printError(`Too many warnings: --max-warnings allows ${maxWarnings}.`);
}

export function define(command: Command): void {
  addInputOptions(command)
    .pathsArgument()
    .option('--fix', 'repair in place whatever has only one meaning, and print any text that is removed')
    .option('--watch', 'keep running, and lint again whenever a file of the pack changes')
    .option('--max-warnings <count>', 'exit with 1 if there are more warnings than this', wholeNumber(0))
    .formatOption(...Object.keys(REPORTERS))
    .examples(
      'wayout lint',
      'wayout lint --fix levels/custom/keep.txt',
      'wayout lint --max-warnings 0 --format github',
    )
    .action(async (paths: string[], options: Options) => {
      if (options.watch && (paths.includes('-') || options.stdinFilename))
        throw new UserError('--watch needs files, not standard input.');
      const run = (): Promise<void> => lint(paths, options);
      return options.watch ? (await import('../watch.ts')).checkOnEveryChange(paths, run) : run();
    });
}
