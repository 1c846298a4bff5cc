import { once } from 'node:events';
import { Option } from 'commander';
import { NO_CELL } from '../../../game/level/level.ts';
import { DEFAULT_HERO, HERO_IDS, type HeroId } from '../../../game/sim/tuning.ts';
import { DungeonGame } from '../../../game/turn-dungeon/game.ts';
import { EXAMPLE_GAMES } from '../../../game/turn-games/index.ts';
import type { TurnGame } from '../../../game/turn/index.ts';
import { answer, linesOf, MAX_LINE_LENGTH } from '../../agent/protocol.ts';
import { UserError } from '../../files/errors.ts';
import { makeFolder } from '../../files/write.ts';
import { isError } from '../../lint/diagnostic.ts';
import { lintLevel } from '../../pack/read.ts';
import { saveRun } from '../../solve/replay-file.ts';
import type { Command } from '../command.ts';
import { forEachLevel, openLevels } from '../each-level.ts';
import { printError, reportFailure, safeJson } from '../output.ts';
import { formatBrief } from '../reporters/brief.ts';
import { exitOnSignals } from '../signals.ts';

interface Options {
  readonly hero: HeroId;
  readonly record?: string;
  readonly game?: string;
}

/** Answers until the input ends, or nobody listens any more. */
async function serve(game: TurnGame): Promise<void> {
  game.onlyResetLevels = process.env.ONLY_RESET_LEVELS === 'true';
  for await (const line of linesOf(process.stdin.setEncoding('utf8'), MAX_LINE_LENGTH)) {
    if (line.trim() === '') continue;
    if (process.stdout.write(`${safeJson(answer(game, line))}\n`)) continue;
    const isHeard = await once(process.stdout, 'drain').catch(() => false);
    if (!isHeard) return;
  }
}

async function serveDungeons(paths: string[], { hero, record }: Options): Promise<void> {
  const { levels: entries } = openLevels(paths, { writesFiles: !!record });
  const playable = await forEachLevel(entries, 'Reading', (entry) => {
    const { map, diagnostics } = lintLevel(entry);
    for (const error of diagnostics.filter(isError)) printError(formatBrief(entry.file, error));
    if (!map.certain || map.level.start === NO_CELL)
      throw new UserError(`${entry.file} cannot be played, and is left out.`, 1);
    return { slug: entry.slug, level: map.level };
  });
  const levels = playable.map(({ level }) => level);
  if (levels.length === 0) return;
  const game = new DungeonGame(levels, hero);
  if (record === undefined) return serve(game);

  makeFolder(record);
  game.onRunOver = (run, index) => {
    try {
      saveRun(record, playable[index].slug, run.toReplay());
    } catch (error) {
      reportFailure(error);
    }
  };
  // An agent is as likely to kill the game as to close its input.
  exitOnSignals();
  process.once('exit', () => game.abandonRun());
  await serve(game);
}

export function define(command: Command): void {
  command
    .pathsArgument()
    .heroOption('who plays', HERO_IDS, DEFAULT_HERO)
    .outOption('write each run there as a replay', { flag: '--record' })
    .addOption(
      new Option('--game <name>', 'play an example game instead of dungeons')
        .choices(EXAMPLE_GAMES.map(({ id }) => id))
        .conflicts(['hero', 'record']),
    )
    .addHelpText(
      'after',
      '\nEach line of input is a request: {"id": 0} resets, 1 to 4 step up, down, left and right, 5 pulls\n' +
        'a lever or shoots, and {"id": 6, "data": {"x": 10, "y": 61}} clicks. Each gets one line in answer.',
    )
    .examples(
      `echo '{"id": 0}' | wayout agent`,
      'wayout agent levels --hero elf --record runs',
      'wayout agent --game maze',
    )
    .action(async (paths: string[], options: Options) => {
      const example = EXAMPLE_GAMES.find(({ id }) => id === options.game);
      if (example && paths.length > 0)
        throw new UserError('--game plays its own levels, so it takes no paths.');
      await (example ? serve(example.create()) : serveDungeons(paths, options));
    });
}
