import { plural } from '../../../game/level/words.ts';
import { prove } from '../../../game/proof/proof.ts';
import { HERO_IDS, HEROES, type HeroId } from '../../../game/sim/tuning.ts';
import { UserError } from '../../files/errors.ts';
import { displayPath } from '../../files/paths.ts';
import { checkMap } from '../../lint/lint-map.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { lintOptionsOf, readMap } from '../../pack/read.ts';
import { describeRun, formatTicks, type BotRun } from '../../solve/bot/run.ts';
import { saveRun } from '../../solve/replay-file.ts';
import { parCountOf, whyUnverified, type Assessment } from '../../solve/verdict.ts';
import { verifyLevel } from '../../solve/verify-level.ts';
import type { Command } from '../command.ts';
import { forEachLevel, openLevels, reportErrors } from '../each-level.ts';
import { colors, print, printJson, reportFailure, safe, warn } from '../output.ts';

interface Options {
  readonly hero?: HeroId | 'all';
  readonly out?: string;
  readonly format: string;
  readonly requireReplay?: boolean;
}

const PAINT = {
  verified: colors.green,
  beatable: colors.yellow,
  unknown: colors.yellow,
  unbeatable: colors.red,
};

function row(name: string, text: string): string {
  return `  ${name.padEnd(9)}${text}`;
}

function formatRun(run: BotRun): string {
  const { name, health } = HEROES[run.hero];
  if (!run.won) return row(name, `no win in ${plural(run.attempts, 'attempt')}. ${describeRun(run)}`);
  const attempt = run.attempts > 1 ? `, on attempt ${run.attempts}` : '';
  return row(name, `won in ${formatTicks(run.ticks)} with ${health - run.damage}/${health} health${attempt}`);
}

function formatSolved(file: string, assessment: Assessment): string {
  const { verdict, runs, author, parTicks, difficulty } = assessment;
  const count = parCountOf(assessment);
  const rating =
    difficulty &&
    `, par ${formatTicks(parTicks!)}${count ? ` or ${count}` : ''}, ${difficulty.name} (${difficulty.score.toFixed(1)})`;
  return [
    `${colors.bold(safe(file))}: ${PAINT[verdict](verdict)}${rating ?? ''}`,
    ...runs.map(formatRun),
    ...(author?.replay ? [row('Author', `won in ${formatTicks(author.replay.ticks)}`)] : []),
  ].join('\n');
}

/** Writes each win to `out`, and gives what JSON output holds. */
function keep(
  { details, file, slug }: LevelEntry,
  assessment: Assessment,
  out?: string,
): Record<string, unknown> {
  const { verdict, runs: played, author: own } = assessment;
  const { parTicks = null, parMoves = null, parPushes = null, difficulty = null } = assessment;
  const runs = played.map((run) => ({
    ...run,
    replay: run.replay && out ? displayPath(saveRun(out, slug, run.replay)) : null,
  }));
  const author = own ? { file: displayPath(own.path), result: own.result, message: own.message } : null;
  return { id: details.id, file, verdict, parTicks, parMoves, parPushes, difficulty, runs, author };
}

function assess(entry: LevelEntry, { hero, requireReplay }: Options): Assessment {
  const { map, ...content } = readMap(entry);
  // A map's errors are told where they are the cause of its verdict, or leave in doubt which map it is about.
  if (!map.exact || prove(map.level).beatable === false)
    reportErrors(entry.file, checkMap(map, content, lintOptionsOf(entry)));
  const heroes = hero === 'all' ? HERO_IDS : hero && [hero];
  const assessment = verifyLevel(map.level, { place: { path: entry.path, root: entry.pack.root }, heroes });
  const { author, verdict } = assessment;
  if (author && !author.replay) warn(`${displayPath(author.path)}: ${author.message}`);
  if (requireReplay && verdict !== 'verified')
    reportFailure(new UserError(`${entry.file}: ${whyUnverified(assessment)}`, 1));
  return assessment;
}

async function solve(paths: string[], options: Options): Promise<void> {
  const { out, format } = options;
  const project = openLevels(paths, { writesFiles: !!out });
  const levels = await forEachLevel(project.levels, 'Solving', (entry) => {
    const assessment = assess(entry, options);
    if (format === 'pretty') print(formatSolved(entry.file, assessment));
    return keep(entry, assessment, out);
  });
  const verified = levels.filter(({ verdict }) => verdict === 'verified').length;
  if (format === 'json') printJson({ levels });
  else if (levels.length > 0) print(`\n${verified} of ${plural(levels.length, 'level')} verified.`);
}

export function define(command: Command): void {
  command
    .pathsArgument()
    .heroOption('who plays (default: the wizard, then others until one wins)', [...HERO_IDS, 'all'])
    .outOption('write each win there, as <id>.<hero>.replay.json')
    .option('--require-replay', 'fail on a level that neither the bot nor its author has won')
    .formatOption('pretty', 'json')
    .examples('wayout solve', 'wayout solve levels --hero all --out runs')
    .action(solve);
}
