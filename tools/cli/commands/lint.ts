import type { Command } from 'commander';
import { plural } from '../../../game/level/words.ts';
import { isError } from '../../lint/diagnostic.ts';
import { fixLevel, misencodedFiles } from '../../pack/fix-file.ts';
import { loadProject } from '../../pack/load.ts';
import type { FileReport, Project } from '../../pack/pack.ts';
import { lintLevel } from '../../pack/read.ts';
import { rewriteFile } from '../../files/write.ts';
import { forEachLevel, openProject } from '../each-level.ts';
import { examples, formatOption, pathsArgument, wholeNumber } from '../options.ts';
import { fail, print, printError, printJson, reportFailure, safe, safeJson } from '../output.ts';
import { appendJobSummary, formatAnnotations } from '../reporters/github.ts';
import { diagnosticJson } from '../reporters/json.ts';
import { formatPretty } from '../reporters/pretty.ts';
import { sarifLog } from '../reporters/sarif.ts';

interface Options {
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
  pretty(reports, totals) {
    if (reports.length > 0) print(`${formatPretty(reports)}\n`);
    if (reports.length + totals.maps > 0) print(describeTotals(totals));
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
  sarif: (reports) => print(safeJson(sarifLog(reports))),
} satisfies Record<string, (reports: FileReport[], totals: Totals) => void>;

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
    const removed = fixLevel(entry);
    if (removed) count++;
    for (const { line, text } of removed ?? []) say(safe(`${entry.file}:${line}: removed: ${text}`));
  });
  return count;
}

async function lint(paths: string[], { fix, maxWarnings = Infinity, format }: Options): Promise<void> {
  const say = format === 'pretty' ? print : printError;
  const fixedFiles = fix ? await fixProject(await loadProject(paths), say) : 0;
  const { packs, levels } = await openProject(paths);
  // Packs may share a config, and a manifest may list a map twice.
  const packReports = packs.flatMap((pack) => pack.reports);
  const reports = [...new Map(packReports.map((report) => [report.path, report])).values()];
  const maps = [...new Map(levels.map((entry) => [entry.path, entry])).values()];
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
  REPORTERS[format](reports, { maps: checked, errors, warnings, fixable, fixedFiles });
  if (warnings > maxWarnings) printError(`Too many warnings: --max-warnings allows ${maxWarnings}.`);
}

export function define(command: Command): void {
  command
    .addArgument(pathsArgument())
    .option('--fix', 'repair in place whatever has only one meaning, and print any text that is removed')
    .option('--watch', 'keep running, and lint again whenever a file of the pack changes')
    .option('--max-warnings <count>', 'exit with 1 if there are more warnings than this', wholeNumber(0))
    .addOption(formatOption(...Object.keys(REPORTERS)))
    .addHelpText(
      'after',
      examples(
        'wayout lint',
        'wayout lint --fix levels/custom/keep.txt',
        'wayout lint --max-warnings 0 --format github',
      ),
    )
    .action(async (paths: string[], options: Options) => {
      const run = (): Promise<void> => lint(paths, options);
      return options.watch ? (await import('../watch.ts')).checkOnEveryChange(paths, run) : run();
    });
}
