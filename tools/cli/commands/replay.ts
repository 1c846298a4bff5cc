import type { Command } from 'commander';
import { ReplayError } from '../../../game/replay/parse.ts';
import type { Replay } from '../../../game/replay/replay.ts';
import { describeVerification, verifyReplay } from '../../../game/replay/verify.ts';
import { stateHash } from '../../../game/replay/hash.ts';
import { describeError, UserError } from '../../files/errors.ts';
import { displayPath } from '../../files/paths.ts';
import { readReplay } from '../../solve/replay-file.ts';
import { openProject, readToPlay, warnOfPackErrors } from '../each-level.ts';
import { examples, formatOption } from '../options.ts';
import { colors, fail, print, printJson } from '../output.ts';

function openReplay(path: string): Replay {
  try {
    return readReplay(path);
  } catch (error) {
    if (error instanceof ReplayError) throw new UserError(`${displayPath(path)}: ${error.message}`);
    throw new UserError(describeError(error, path));
  }
}

async function run(mapPath: string, replayPath: string, options: { format: string }): Promise<void> {
  if (mapPath.endsWith('.json') && !replayPath.endsWith('.json'))
    throw new UserError('Name the map first and then the replay.');
  const project = await openProject([mapPath]);
  if (project.levels.length > 1) throw new UserError(`${mapPath} holds several maps. Name one.`);
  const [entry] = project.levels;
  if (!entry) {
    warnOfPackErrors(project);
    return fail(2);
  }
  const replay = openReplay(replayPath);
  const verification = verifyReplay(readToPlay(entry), replay);
  const { result, ticks, world } = verification;
  const message = describeVerification(verification);
  if (options.format === 'json') {
    const end = world && { health: world.hero.health, state: stateHash(world) };
    printJson({ id: entry.details.id, file: entry.file, hero: replay.hero, result, ticks, ...end, message });
  } else {
    print(`${(result === 'won' ? colors.green : colors.red)(`${result}:`)} ${message}`);
  }
  if (result !== 'won') fail(1);
}

export function define(command: Command): void {
  command
    .argument('<map>', 'the map that the run was made on')
    .argument('<replay>', 'a .replay.json file')
    .addOption(formatOption('pretty', 'json'))
    .addHelpText('after', examples('wayout replay levels/crypt.txt levels/crypt.replay.json'))
    .action(run);
}
