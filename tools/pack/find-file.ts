// Finds the files that a pack names, as Windows and macOS would, and never outside the pack.
import { join, posix, resolve, win32 } from 'node:path';
import { remembered } from '../../game/level/collections.ts';
import { collisionKey } from '../../game/level/file-names.ts';
import { isInside, relativePath } from '../files/paths.ts';
import { leadsOutside, type FileTree, type Kind } from '../files/tree.ts';
import type { PathOutcome } from '../lint/file-facts.ts';

/** `path` is the file that was meant, if it is there and safe to read. */
export type Resolved = PathOutcome & { readonly typed: string; readonly kind: Kind; readonly path?: string };

/** Finds a file below `root` in any letter case, and gives its path as it is stored. */
export function fileFinder(
  tree: FileTree,
  root: string,
  kind: Kind = 'file',
): (wanted: string) => string | undefined {
  const listings = new Map<string, Map<string, string>>();
  const listingOf = (folder: string): Map<string, string> => {
    const names = tree.stat(folder)?.kind === 'folder' ? tree.list(folder).map(({ name }) => name) : [];
    const folded = names.map((name) => [collisionKey(name), name] as const);
    return new Map([...folded, ...names.map((name) => [name, name] as const)]);
  };
  return (wanted) => {
    let path = root;
    for (const name of relativePath(root, wanted).split('/').filter(Boolean)) {
      const listing = remembered(listings, path, listingOf);
      const found = listing.get(name) ?? listing.get(collisionKey(name));
      if (!found) return undefined;
      path = join(path, found);
    }
    return tree.stat(path)?.kind === kind ? path : undefined;
  };
}

/** Resolves the paths that a JSON file in `folder` lists, none of which may leave `root`. */
export function pathResolver(
  tree: FileTree,
  root: string,
  folder = root,
  kind: Kind = 'file',
): (typed: string) => Resolved {
  const find = fileFinder(tree, root, kind);
  const known = new Map<string, Resolved>();
  const resolveAnew = (typed: string): Resolved => {
    // A path that leaves and comes back in would break as soon as the pack's folder had another name.
    const fromRoot = posix.join(relativePath(root, folder), typed.replaceAll('\\', '/'));
    const wanted = resolve(root, fromRoot);
    if (win32.isAbsolute(typed) || fromRoot.split('/', 1)[0] === '..' || !isInside(root, wanted))
      return { typed, kind, is: 'outside' };
    const path = find(wanted);
    if (!path) return { typed, kind, is: 'absent' };
    if (leadsOutside(tree, root, path)) return { typed, kind, is: 'link-to-outside' };
    if (path.normalize() === wanted.normalize() && !typed.includes('\\'))
      return { typed, kind, is: 'found', path };
    return { typed, kind, is: 'misspelt', path, actual: relativePath(folder, path) };
  };
  return (typed) => remembered(known, typed, resolveAnew);
}

/** Where to watch for a file that was named in `folder`, whether it is there yet or not. */
export function placeOfPath(folder: string, { path, is, typed }: Resolved): string[] {
  return path ? [path] : is === 'absent' ? [join(folder, typed)] : [];
}
