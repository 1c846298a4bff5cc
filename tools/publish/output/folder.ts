// The folder that a site is written to: which may be used, and who may write there.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '../../files/errors.ts';
import type { Pack } from '../../pack/pack.ts';
import { displayPath, isInside } from '../../files/paths.ts';
import { disk } from '../../files/tree.ts';
import { makeFolder } from '../../files/write.ts';

/** Without links, as far as the path exists. */
export function realPathOf(path: string): string {
  const parent = dirname(path);
  if (existsSync(path)) return disk.realPath(path);
  return parent === path ? path : join(realPathOf(parent), basename(path));
}

/** The real path of `--out`, which need not exist yet. It is refused if a site there would mix with the pack. */
export function destinationFor(typed: string, pack: Pack): string {
  const out = realPathOf(resolve(typed));
  const sourceFolders = new Set([pack.root, ...pack.levels.map(({ path }) => dirname(path))]);
  const harmed = [...sourceFolders].find((folder) => isInside(out, disk.realPath(folder)));
  if (harmed) {
    throw new UserError(
      `--out ${typed} would mix the site with the pack's own files in ${displayPath(harmed)}. Give it a folder of its own, such as --out public.`,
    );
  }
  return out;
}

const LOCK_NAME = '.wayout-lock';
const STAGE_PREFIX = '.wayout-stage-';
/** A lock that has not been renewed for this long is that of a build that was killed. */
const STALE_MS = 5000;
const RETRY_MS = 200;
const LONGEST_WAIT_MS = 10 * 60 * 1000;

/** Waits for any other build to finish with the folder, and gives the function that frees it again. */
async function lockFolder(out: string): Promise<() => Promise<void>> {
  // Loading it takes over Ctrl-C, which until then ends the process at once.
  const { default: lockfile } = await import('proper-lockfile');
  const options = { lockfilePath: join(out, LOCK_NAME), stale: STALE_MS, onCompromised: () => {} };
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += RETRY_MS) {
    try {
      return await lockfile.lock(out, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await setTimeout(RETRY_MS);
    }
  }
  throw new UserError(`Another build is still writing to ${displayPath(out)}. Nothing was written.`);
}

/**
 * Gives one build at a time the folder, and in it a hidden stage on which to gather files.
 * A build that was suspended until it lost the lock loses its stage too, and so can change nothing more.
 */
export async function withFolder<T>(out: string, work: (stage: string) => Promise<T>): Promise<T> {
  const stage = join(out, STAGE_PREFIX + randomUUID());
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  const removeStage = (): void => remove(stage);
  makeFolder(out);
  const unlock = await lockFolder(out);
  process.once('exit', removeStage);
  try {
    makeFolder(stage);
    for (const name of readdirSync(out))
      if (name.startsWith(STAGE_PREFIX) && name !== basename(stage)) remove(join(out, name));
    return await work(stage);
  } catch (error) {
    if (existsSync(stage) || error instanceof UserError) throw error;
    throw new UserError(`Another build took over ${displayPath(out)}, so this one stopped.`);
  } finally {
    process.off('exit', removeStage);
    removeStage();
    await unlock().catch(() => {});
  }
}
