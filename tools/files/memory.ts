import { basename, dirname, join, resolve } from 'node:path';
import { distinctBy, remembered } from '../../game/level/collections.ts';
import { systemError } from './errors.ts';
import { foldersUpFrom } from './paths.ts';
import type { FileTree, Kind } from './tree.ts';

/** A file that is fetched only if it is read. */
interface Content {
  readonly size: number;
  read(): Uint8Array;
}

/** A file's text or bytes, or a symbolic link to a path from the link's folder. */
export type MemoryFile = string | Uint8Array | Content | { readonly link: string };

/** As many as Linux follows. */
const MOST_LINKS = 40;

/**
 * Files that are on no disk, such as those of a git revision. Their folders exist too.
 * With `beneath` they lie over another tree, as an editor's unsaved text lies over the disk.
 */
export function memoryTree(files: Readonly<Record<string, MemoryFile>>, beneath?: FileTree): FileTree {
  const contents = new Map<string, Content>();
  const links = new Map<string, string>();
  const folders = new Map<string, Map<string, Kind>>();
  const enter = (path: string, kind: Kind): void =>
    void remembered(folders, dirname(path), () => new Map()).set(basename(path), kind);
  for (const [name, file] of Object.entries(files)) {
    const path = resolve(name);
    const given = typeof file === 'string' ? Buffer.from(file) : file;
    if (given instanceof Uint8Array) contents.set(path, { size: given.length, read: () => given });
    else if ('link' in given) links.set(path, given.link);
    else contents.set(path, given);
    enter(path, links.has(path) ? 'link' : 'file');
    for (const folder of foldersUpFrom(dirname(path)).slice(0, -1)) enter(folder, 'folder');
  }

  /** Undefined for links that lead in a circle. */
  const follow = (path: string, linksLeft = MOST_LINKS): string | undefined => {
    const link = links.size > 0 && foldersUpFrom(path).findLast((above) => links.has(above));
    if (!link) return path;
    const target = join(resolve(dirname(link), links.get(link)!), path.slice(link.length));
    return linksLeft > 0 ? follow(target, linksLeft - 1) : undefined;
  };
  const stat: FileTree['stat'] = (path) => {
    const real = follow(path);
    if (real === undefined) return undefined;
    const content = contents.get(real);
    if (content) return { kind: 'file', size: content.size };
    return folders.has(real) ? { kind: 'folder', size: 0 } : beneath?.stat(real);
  };
  const existing = (path: string): string => {
    if (!stat(path)) throw systemError(follow(path) ? 'ENOENT' : 'ELOOP', path);
    return follow(path)!;
  };
  const realPath = (path: string): string => {
    const real = existing(path);
    if (!beneath) return real;
    return beneath.stat(real) ? beneath.realPath(real) : join(realPath(dirname(real)), basename(real));
  };
  return {
    stat,
    realPath,
    list(folder) {
      const real = existing(folder);
      const below = beneath?.stat(real) ? beneath.list(real) : [];
      const own = [...(folders.get(real) ?? [])].map(([name, kind]) => ({ name, kind }));
      return distinctBy([...own, ...below], ({ name }) => name);
    },
    read(path) {
      const real = existing(path);
      const bytes = contents.get(real)?.read() ?? beneath?.read(real);
      if (!bytes) throw systemError('ENOENT', path);
      return bytes;
    },
  };
}
