import { existsSync } from 'node:fs';
import { basename, format, join, parse } from 'node:path';
import type { Level } from '../../game/level/level.ts';
import { parseReplay, ReplayError, REPLAY_TOO_LARGE } from '../../game/replay/parse.ts';
import { REPLAY_SUFFIX, writeReplay, type Replay } from '../../game/replay/replay.ts';
import { describeVerification, verifyReplay } from '../../game/replay/verify.ts';
import { describeError } from '../files/errors.ts';
import { disk, leadsOutside, readText } from '../files/tree.ts';
import { writeAtomic } from '../files/write.ts';
import { describeLinkOut } from '../lint/rules/pack-files.ts';
import type { AuthorRun } from './verdict.ts';

/** Throws a `ReplayError` if the file holds no replay. */
export function readReplay(path: string): Replay {
  const content = readText(disk, path);
  if (!content) throw new ReplayError(REPLAY_TOO_LARGE);
  return parseReplay(content.text);
}

/** Writes a run of the level with this slug, and gives its path. A failure is named apart, so that it never replaces a win. */
export function saveRun(folder: string, slug: string, replay: Replay): string {
  const outcome = replay.outcome === 'won' ? '' : `.${replay.outcome}`;
  const path = join(folder, `${slug}.${replay.hero}${outcome}${REPLAY_SUFFIX}`);
  writeAtomic(path, writeReplay(replay));
  return path;
}

/** A map's file, and the folder of its pack. */
export interface MapPlace {
  readonly path: string;
  readonly root: string;
}

/** Checks the `<stem>.replay.json` beside a map, if there is one. */
export function checkAuthorRun(level: Level, { path: mapPath, root }: MapPlace): AuthorRun | undefined {
  const { dir, name } = parse(mapPath);
  const path = format({ dir, base: name + REPLAY_SUFFIX });
  if (!existsSync(path)) return undefined;
  if (leadsOutside(disk, root, path))
    return { path, result: 'damaged', message: describeLinkOut(basename(path)) };
  try {
    const replay = readReplay(path);
    const verification = verifyReplay(level, replay);
    const { result } = verification;
    return { path, result, message: describeVerification(verification), ...(result === 'won' && { replay }) };
  } catch (error) {
    return { path, result: 'damaged', message: describeError(error) };
  }
}
