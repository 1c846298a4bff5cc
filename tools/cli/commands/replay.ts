import { stateHash } from '../../../game/replay/hash.ts';
import { ReplayError } from '../../../game/replay/parse.ts';
import type { Replay } from '../../../game/replay/replay.ts';
import { describeVerification, verifyReplay } from '../../../game/replay/verify.ts';
import { describeError, UserError } from '../../files/errors.ts';
import { displayPath } from '../../files/paths.ts';
import { readMap } from '../../pack/read.ts';
import { readReplay } from '../../solve/replay-file.ts';
import type { Command } from '../command.ts';
import { openProject, warnOfPackErrors } from '../each-level.ts';
import { colors, fail, print, printJson, warn } from '../output.ts';

function openReplay(path: string): Replay {
  try {
    return readReplay(path);
  } catch (error) {
    if (error instanceof ReplayError) throw new UserError(`${displayPath(path)}: ${error.message}`);
    throw new UserError(describeError(error, path));
  }
}

function run(mapPath: string, replayPath: string, options: { format: string }): void {
  if (mapPath.endsWith('.json') && !replayPath.endsWith('.json'))
    throw new UserError('Name the map first and then the replay.');
  const project = openProject([mapPath]);
  if (project.levels.length > 1) throw new UserError(`${mapPath} holds several maps. Name one.`);
  const [entry] = project.levels;
  if (!entry) {
    warnOfPackErrors(project);
    return fail(2);
  }
  const replay = openReplay(replayPath);
  const { map } = readMap(entry);
  if (!map.exact) warn(`${entry.file}: The text of the map has errors. Run wayout lint to see them.`);
  const verification = verifyReplay(map.level, replay);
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
    .formatOption('pretty', 'json')
    .examples('wayout replay levels/crypt.txt levels/crypt.replay.json')
    .action(run);
}
