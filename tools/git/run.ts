import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { resolve } from 'node:path';

/**
 * Git tells its hooks where the repository is in a way that holds only in the hook's own folder, so the repository
 * is found from the folder asked about. Only a work tree that is named outright is kept.
 */
function environment(): NodeJS.ProcessEnv {
  const { GIT_DIR, GIT_WORK_TREE } = process.env;
  const isNamed = GIT_DIR && GIT_WORK_TREE;
  return {
    ...process.env,
    GIT_DIR: isNamed ? resolve(GIT_DIR) : undefined,
    GIT_WORK_TREE: isNamed ? resolve(GIT_WORK_TREE) : undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OPTIONAL_LOCKS: '0',
  };
}

export function runGit(cwd: string, args: readonly string[], input?: string): SpawnSyncReturns<Buffer> {
  return spawnSync('git', args, { cwd, input, env: environment(), maxBuffer: Infinity });
}

/** What git prints, or nothing if it is missing or fails. */
export function askGit(cwd: string, ...args: string[]): string {
  const { status, stdout } = runGit(cwd, args);
  return status === 0 ? String(stdout).trim() : '';
}
