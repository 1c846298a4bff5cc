import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import { quoted } from '../../game/level/words.ts';
import { UserError } from '../files/errors.ts';
import { CONFIG_NAME } from '../../game/level/file-names.ts';
import { displayPath, relativePath } from '../files/paths.ts';
import { loadSettings } from '../pack/settings.ts';

/** What git prints, or nothing if it fails. */
function git(
  cwd: string,
  args: string[],
  options: { env?: NodeJS.ProcessEnv; input?: string } = {},
): string | undefined {
  const { status, stdout, error } = spawnSync('git', args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  if (error) throw new UserError(`--since needs git, which could not be run: ${error.message}`);
  return status === 0 ? stdout.replace(/\n$/, '') : undefined;
}

/** The folder, or the nearest above it if it has been deleted. */
function nearestPresent(folder: string): string {
  return existsSync(folder) ? folder : nearestPresent(dirname(folder));
}

/** Where the current branch parted from the ref, so that what happened there since is not taken for a change here. */
function startingCommit(top: string, ref: string): { commit: string; caveat?: string } {
  const commit = git(top, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  if (!commit)
    throw new UserError(
      `Git knows no commit ${quoted(ref)} here. Check its name, and in a shallow clone fetch it first.`,
    );
  const parting = git(top, ['merge-base', commit, 'HEAD']);
  if (parting) return { commit: parting };
  const caveat = `Git cannot see where this branch parted from ${quoted(ref)}, so what was done there since looks undone here. In a shallow clone, run "git fetch --unshallow".`;
  return { commit, caveat };
}

/**
 * Writes a pack as it was at a ref into a scratch folder, with its config and tiles, and returns its folder there.
 * It uses an index of its own, so the repository is not touched.
 */
export function checkOutPack(
  root: string,
  ref: string,
  scratch: string,
): { oldRoot: string; caveat?: string } {
  const present = nearestPresent(root);
  const top = git(present, ['rev-parse', '--show-toplevel']);
  if (top === undefined) throw new UserError(`${displayPath(root)} is not in a git repository.`);
  const env = { ...process.env, GIT_INDEX_FILE: join(scratch, 'index') };
  const tree = join(scratch, 'tree');
  const inOwnIndex = (args: string[], input?: string): string => {
    const output = git(top, args, { env, input });
    if (output === undefined) throw new UserError(`Git could not read the files of ${quoted(ref)}.`);
    return output;
  };
  const { commit, caveat } = startingCommit(top, ref);
  inOwnIndex(['read-tree', commit]);
  const files = inOwnIndex(['ls-files', '-z']).split('\0');
  const checkOut = (folder: string, wanted: RegExp): void => {
    const isWanted = (file: string): boolean =>
      posix.basename(file) === CONFIG_NAME ||
      (wanted.test(file) && (folder === '' || file.startsWith(`${folder}/`)));
    inOwnIndex(
      ['checkout-index', '--force', '-z', '--stdin', `--prefix=${tree}/`],
      files.filter(isWanted).join('\0'),
    );
  };

  const folder = relativePath(realpathSync(top), join(realpathSync(present), relative(present, root)));
  checkOut(folder, /\.(txt|json)$/i);
  const oldRoot = join(tree, folder);
  mkdirSync(oldRoot, { recursive: true });
  const { config, configPath } = loadSettings(oldRoot).settings;
  if (configPath && config.tiles !== undefined)
    checkOut(relativePath(tree, dirname(configPath)), /\.(png|json)$/i);
  return { oldRoot, caveat };
}
