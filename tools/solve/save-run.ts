import { join } from 'node:path';
import { REPLAY_SUFFIX, writeReplay, type Replay } from '../../game/replay/replay.ts';
import { writeAtomic } from '../files/write.ts';

/** Writes a run of the level with this slug, and gives its path. A failure is named apart, so that it never replaces a win. */
export function saveRun(folder: string, slug: string, replay: Replay): string {
  const outcome = replay.outcome === 'won' ? '' : `.${replay.outcome}`;
  const path = join(folder, `${slug}.${replay.hero}${outcome}${REPLAY_SUFFIX}`);
  writeAtomic(path, writeReplay(replay));
  return path;
}
