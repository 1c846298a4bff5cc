import { join } from 'node:path';
import { REPLAY_SUFFIX, writeReplay } from '../../game/replay/replay.ts';
import type { BotRun } from '../bot/run.ts';
import { UserError } from '../project/errors.ts';
import type { LevelEntry } from '../project/pack.ts';
import { collisionKey } from '../project/slug.ts';
import { writeAtomic } from '../project/write.ts';

/** Writes a level's wins, and gives the path of each run's file. */
type RunSaver = (entry: LevelEntry, runs: readonly BotRun[]) => (string | undefined)[];

/** It refuses a level whose files would replace those of an earlier one. */
export function createRunSaver(folder: string): RunSaver {
  const owners = new Map<string, string>();
  return ({ slug, file }, runs) => {
    const owner = owners.get(collisionKey(slug));
    if (owner)
      throw new UserError(`${file}: Its runs are not written, as those of ${owner} have the same names.`, 1);
    owners.set(collisionKey(slug), file);
    return runs.map(({ hero, replay }) => {
      if (!replay) return undefined;
      const path = join(folder, `${slug}.${hero}${REPLAY_SUFFIX}`);
      writeAtomic(path, writeReplay(replay));
      return path;
    });
  };
}
