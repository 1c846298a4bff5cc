// What git knows of a pack. A site builds without git too, so no answer here is an error.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { foldersUpFrom, relativePath } from '../../files/paths.ts';
import { disk } from '../../files/tree.ts';
import { askGit } from '../../git/run.ts';

/** The top folder of the clone that holds a folder. */
export function cloneAround(folder: string): string | undefined {
  return foldersUpFrom(folder).find((above) => existsSync(join(above, '.git')));
}

/** A merged map counts from its merge. Maps all over the clone are followed, since a whole pack may have moved. */
const LOG_OF_MAPS = [
  ...['log', '--reverse', '--first-parent', '-m', '--root', '--no-follow', '--no-show-signature'],
  ...['--find-renames', '--diff-filter=AR', '--name-status', '-z', '--format=%as %D', '--', ':(icase)*.txt'],
];

/** By path. The oldest commit of a shallow clone, which git calls grafted, only seems to add its files. */
function daysAddedIn(log: string): Map<string, string | undefined> {
  const days = new Map<string, string | undefined>();
  const fields = log.split('\0').values();
  const nextPath = (): string => String(fields.next().value).normalize();
  let day: string | undefined;
  for (const field of fields) {
    const [kind, ...labels] = field.trim().split(/,? /);
    if (kind === 'A') days.set(nextPath(), day);
    else if (kind.startsWith('R')) {
      const dayOfOldName = days.get(nextPath());
      days.set(nextPath(), dayOfOldName);
    } else day = labels.includes('grafted') ? undefined : kind;
  }
  return days;
}

/** Tells the day, as `2024-05-31`, on which a map of the pack in `root` first came into the repository. */
export function daysAdded(root: string): (path: string) => string | undefined {
  const realRoot = disk.realPath(root);
  const top = cloneAround(realRoot);
  if (!top) return () => undefined;
  const days = daysAddedIn(askGit(top, ...LOG_OF_MAPS));
  return (path) => days.get(relativePath(top, join(realRoot, relativePath(root, path))).normalize());
}

/** The remote's default branch where the clone has noted it; else one with a usual name; else the one checked out. */
export function defaultBranchOf(clone: string): string | undefined {
  const noted = askGit(clone, 'symbolic-ref', 'refs/remotes/origin/HEAD').replace('refs/remotes/origin/', '');
  if (noted) return noted;
  const refs = askGit(clone, 'for-each-ref', '--format=%(refname)').split('\n');
  for (const place of ['refs/remotes/origin', 'refs/heads']) {
    const usual = ['main', 'master'].find((name) => refs.includes(`${place}/${name}`));
    if (usual) return usual;
  }
  return askGit(clone, 'branch', '--show-current') || undefined;
}
