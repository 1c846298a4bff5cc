import { plural } from '../../../game/level/words.ts';
import { HEROES } from '../../../game/sim/tuning.ts';
import { describeRun, formatTicks, type BotRun } from '../../solve/bot/run.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { displayPath } from '../../files/paths.ts';
import { parCountOf, type Assessment, type Verdict } from '../../solve/verdict.ts';
import { colors, safe } from '../output.ts';

export interface Solved {
  readonly entry: LevelEntry;
  readonly assessment: Assessment;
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

export function formatSolved({ entry, assessment }: Solved): string {
  const { verdict, runs, author, parTicks, difficulty } = assessment;
  const count = parCountOf(assessment);
  const rating =
    difficulty &&
    `, par ${formatTicks(parTicks!)}${count ? ` or ${count}` : ''}, ${difficulty.name} (${difficulty.score.toFixed(1)})`;
  return [
    `${colors.bold(safe(entry.file))}: ${PAINT[verdict](verdict)}${rating ?? ''}`,
    ...runs.map(formatRun),
    ...(author?.replay ? [row('Author', `won in ${formatTicks(author.replay.ticks)}`)] : []),
  ].join('\n');
}

export function summariseSolved(levels: readonly { verdict: Verdict }[]): string {
  const verified = levels.filter(({ verdict }) => verdict === 'verified').length;
  return `\n${verified} of ${plural(levels.length, 'level')} verified.`;
}

/** `files` has the path that each run was written to. */
export function solvedAsJson(
  { entry, assessment }: Solved,
  files: readonly (string | undefined)[],
): { verdict: Verdict; [field: string]: unknown } {
  const { verdict, runs, author, parTicks = null, difficulty = null } = assessment;
  return {
    id: entry.details.id,
    file: entry.file,
    verdict,
    parTicks,
    parMoves: assessment.parMoves ?? null,
    parPushes: assessment.parPushes ?? null,
    difficulty,
    runs: runs.map((run, index) => ({ ...run, replay: files[index] ? displayPath(files[index]) : null })),
    author: author
      ? { file: displayPath(author.path), result: author.result, message: author.message }
      : null,
  };
}
