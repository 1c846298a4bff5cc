import type { Command } from 'commander';
import type { Level } from '../../../game/level/level.ts';
import { prove } from '../../../game/proof/proof.ts';
import { HERO_IDS, type HeroId } from '../../../game/sim/tuning.ts';
import { checkMap } from '../../lint/lint-map.ts';
import { UserError } from '../../files/errors.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { displayPath } from '../../files/paths.ts';
import { lintOptionsOf, readMap } from '../../pack/read.ts';
import { whyUnverified } from '../../solve/verdict.ts';
import { saveRun } from '../../solve/replay-file.ts';
import { verifyLevel } from '../../solve/verify-level.ts';
import { forEachLevel, openLevels, reportErrors, withOwnFiles } from '../each-level.ts';
import { examples, formatOption, heroOption, outOption, pathsArgument } from '../options.ts';
import { print, printJson, reportFailure, warn } from '../output.ts';
import { formatSolved, solvedAsJson, summariseSolved, type Solved } from '../reporters/solved.ts';

interface Options {
  readonly hero?: HeroId | 'all';
  readonly out?: string;
  readonly format: string;
  readonly requireReplay?: boolean;
}

/** A map's errors are told where they are the cause of its verdict, or leave in doubt which map it is about. */
function readToSolve(entry: LevelEntry): Level {
  const { map, ...content } = readMap(entry);
  if (!map.exact || prove(map.level).beatable === false)
    reportErrors(entry.file, checkMap(map, content, lintOptionsOf(entry)));
  return map.level;
}

function solveEntry(entry: LevelEntry, { hero, requireReplay }: Options): Solved {
  const heroes = hero === 'all' ? HERO_IDS : hero && [hero];
  const assessment = verifyLevel(readToSolve(entry), {
    place: { path: entry.path, root: entry.pack.root },
    heroes,
  });
  const { author, verdict } = assessment;
  if (author && !author.replay) warn(`${displayPath(author.path)}: ${author.message}`);
  if (requireReplay && verdict !== 'verified')
    reportFailure(new UserError(`${entry.file}: ${whyUnverified(assessment)}`, 1));
  return { entry, assessment };
}

async function run(paths: string[], options: Options): Promise<void> {
  const project = await openLevels(paths);
  const { out } = options;
  const levels: ReturnType<typeof solvedAsJson>[] = [];
  await forEachLevel(
    out === undefined ? project.levels : withOwnFiles(project.levels),
    'Solving',
    (entry) => {
      const solved = solveEntry(entry, options);
      if (options.format === 'pretty') print(formatSolved(solved));
      const files =
        out === undefined
          ? []
          : solved.assessment.runs.map(({ replay }) => replay && saveRun(out, entry.slug, replay));
      levels.push(solvedAsJson(solved, files));
    },
  );
  if (options.format === 'json') printJson({ levels });
  else if (levels.length > 0) print(summariseSolved(levels));
}

export function define(command: Command): void {
  command
    .addArgument(pathsArgument())
    .addOption(heroOption('who plays (default: the wizard, then others until one wins)', 'all'))
    .addOption(outOption('write each win there, as <id>.<hero>.replay.json'))
    .option('--require-replay', 'fail on a level that neither the bot nor its author has won')
    .addOption(formatOption('pretty', 'json'))
    .addHelpText('after', examples('wayout solve', 'wayout solve levels --hero all --out runs'))
    .action(run);
}
