import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix, resolve, win32 } from 'node:path';
import { firstFew, type Span } from '../../game/level/source.ts';
import { quoted } from '../../game/level/words.ts';
import { diagnose, type Diagnostic, type Rule } from '../lint/diagnostic.ts';
import { missingFile, pathEscape } from '../lint/rules/file-rules.ts';
import { isInside, relativePath } from '../files/paths.ts';
import { collisionKey } from '../../game/level/file-names.ts';

/** What is wrong with a path, before its place in the file is looked up. */
export interface PathFault {
  readonly rule: Rule;
  readonly message: string;
  readonly help: string;
}

/** `path` is the file that was meant, if it is there and safe to read. */
export type PathResolver = (typed: string) => { path?: string; fault?: PathFault };

const MOVE_INSIDE = 'Put the file itself inside the pack, and name it by a relative path.';

/** Whether a path that exists leads out of the folder once links are followed. */
export function leadsOutside(folder: string, path: string): boolean {
  return !isInside(realpathSync.native(folder), realpathSync.native(path));
}

export function linkFault(name: string): PathFault {
  return {
    rule: pathEscape,
    message: `${quoted(name)} is a link that leads out of the pack.`,
    help: MOVE_INSIDE,
  };
}

export function describeFaults(faults: readonly { fault: PathFault; locate: () => Span }[]): Diagnostic[] {
  return firstFew(faults, ({ fault: { rule, message, help }, locate }) =>
    diagnose(rule, { ...locate(), message, help }),
  );
}

/** Finds a file by names in any letter case, and gives them as they are on disk. */
export function caseFinder(root: string): (names: string[]) => string | undefined {
  const listings = new Map<string, Map<string, string>>();
  const listingOf = (folder: string): Map<string, string> => {
    const names = statSync(folder).isDirectory() ? readdirSync(folder) : [];
    const folded = names.map((name) => [collisionKey(name), name] as const);
    return new Map([...folded, ...names.map((name) => [name, name] as const)]);
  };
  return (names) => {
    let path = root;
    for (const name of names) {
      const listing = listings.get(path) ?? listingOf(path);
      listings.set(path, listing);
      const found = listing.get(name) ?? listing.get(collisionKey(name));
      if (!found || !existsSync(join(path, found))) return undefined;
      path = join(path, found);
    }
    return statSync(path).isFile() ? path : undefined;
  };
}

/** Resolves the paths that a JSON file in `folder` lists, none of which may leave `root`. */
export function pathResolver(root: string, folder = root): PathResolver {
  const find = caseFinder(root);
  return (typed) => {
    // A path that leaves and comes back in would break as soon as the pack's folder had another name.
    const fromRoot = posix.join(relativePath(root, folder), typed.replaceAll('\\', '/'));
    const wanted = resolve(root, fromRoot);
    if (win32.isAbsolute(typed) || fromRoot.split('/')[0] === '..' || !isInside(root, wanted)) {
      const message = `${quoted(typed)} is not a relative path inside the pack.`;
      return { fault: { rule: pathEscape, message, help: MOVE_INSIDE } };
    }
    const path = find(relativePath(root, wanted).split('/'));
    if (!path) {
      const help = 'Add the file or correct the path, which is relative to this file.';
      return { fault: { rule: missingFile, message: `There is no file ${quoted(typed)}.`, help } };
    }
    if (leadsOutside(root, path)) return { fault: linkFault(typed) };
    if (path.normalize() === wanted.normalize() && !typed.includes('\\')) return { path };
    const actual = quoted(relativePath(folder, path));
    const cause = typed.includes('\\') ? 'a backslash' : 'a name in another letter case';
    const message = `${quoted(typed)} is really ${actual}: ${cause} is not found on Linux.`;
    return { path, fault: { rule: missingFile, message, help: `Write ${actual}.` } };
  };
}
