import type { Command } from 'commander';
import { HERO_IDS, type HeroId } from '../../../game/sim/tuning.ts';
import type { LevelEntry } from '../../project/pack.ts';
import { displayPath } from '../../project/paths.ts';
import { readMap } from '../../project/read.ts';
import { whyUnverified } from '../../verify/clearance.ts';
import { createRunSaver } from '../../verify/save-runs.ts';
import { verifyLevel } from '../../verify/verify-level.ts';
import { forEachLevel, openProject, warnOfPackErrors } from '../each-level.ts';
import { heroOption } from '../hero-option.ts';
import { examples, formatOption, pathsArgument } from '../options.ts';
import { colors, fail, print, printError, printJson, safe } from '../output.ts';
import { formatSolved, solvedAsJson, summariseSolved, type Solved } from '../reporters/solved.ts';

interface Options {
  readonly hero?: HeroId | 'all';
  readonly out?: string;
  readonly format: string;
  readonly requireReplay?: boolean;
}

function warn(file: string, message: string): void {
  printError(`${colors.yellow('warning:')} ${safe(`${file}: ${message}`)}`);
}

function solveEntry(entry: LevelEntry, { hero, requireReplay }: Options): Solved {
  const { map } = readMap(entry);
  if (!map.exact) warn(entry.file, 'The text of the map has errors. Run wayout lint to see them.');
  const heroes = hero === 'all' ? HERO_IDS : hero && [hero];
  const clearance = verifyLevel(map.level, { mapPath: entry.path, heroes });
  const { author, verdict } = clearance;
  if (author && !author.replay) warn(displayPath(author.path), author.message);
  if (requireReplay && verdict !== 'verified') {
    printError(`${colors.red('error:')} ${safe(`${entry.file}: ${whyUnverified(clearance)}`)}`);
    fail(1);
  }
  return { entry, clearance };
}

async function run(paths: string[], options: Options): Promise<void> {
  const project = await openProject(paths);
  if (warnOfPackErrors(project)) fail(1);
  const save = options.out === undefined ? undefined : createRunSaver(options.out);
  const levels: ReturnType<typeof solvedAsJson>[] = [];
  await forEachLevel(project.levels, 'Solving', (entry) => {
    const solved = solveEntry(entry, options);
    if (options.format === 'pretty') print(formatSolved(solved));
    levels.push(solvedAsJson(solved, save?.(entry, solved.clearance.runs)));
  });
  if (options.format === 'json') printJson({ levels });
  else if (levels.length > 0) print(summariseSolved(levels));
}

export function define(command: Command): void {
  command
    .addArgument(pathsArgument())
    .addOption(heroOption('who plays (default: the wizard, then others until one wins)', 'all'))
    .option('--out <dir>', 'write each win there, as <id>.<hero>.replay.json')
    .option('--require-replay', 'fail on a level that neither the bot nor its author has won')
    .addOption(formatOption('pretty', 'json'))
    .addHelpText('after', examples('wayout solve', 'wayout solve levels --hero all --out runs'))
    .action(run);
}
