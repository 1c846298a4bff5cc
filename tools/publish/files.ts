import { deserialize, serialize } from 'node:v8';
import { contentHash, openCache } from '../files/cache.ts';

export type Content = Uint8Array | string;

/** Content that is not held in memory. */
export interface StoredFile {
  readonly hash: string;
  read(): Promise<Content>;
}

export type SiteFile = Content | StoredFile;

/** By path within the site. */
export type Files = Map<string, SiteFile>;

const isStored = (file: SiteFile): file is StoredFile => typeof file === 'object' && 'read' in file;

export async function contentOf(file: SiteFile): Promise<Content> {
  return isStored(file) ? file.read() : file;
}

export function hashOfFile(file: SiteFile): string {
  return isStored(file) ? file.hash : hashOf(file);
}

/** The same for a text as for its bytes, and short enough for a URL. */
export function hashOf(...parts: Content[]): string {
  const bytes = parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part));
  return contentHash(...bytes).slice(0, 16);
}

/** What the cache of this name holds for a subject. It is made if it is not there. */
export async function cached<T>(name: string, subject: string, make: () => T | Promise<T>): Promise<T> {
  const [cache, key] = [openCache(name), contentHash(subject, process.versions.v8)];
  const stored = cache.get(key);
  if (stored) return deserialize(stored) as T;
  const made = await make();
  cache.set(key, serialize(made));
  return made;
}

/** Gathers the files of a site that is published under `base`. */
export class FileSet {
  readonly files: Files = new Map();
  readonly #base: string;

  constructor(base: string) {
    this.#base = base;
  }

  /** Our paths are made of slugs, which hold none of the characters that `encodeURI` leaves special. */
  urlOf(path: string): string {
    return this.#base + encodeURI(path);
  }

  /** Puts files in a folder under `parent` that is named by their content, and tells each one's URL by its name. */
  add(parent: string, contents: Record<string, SiteFile>): (name: string) => string {
    const entries = Object.entries(contents);
    const folder = `${parent}/${hashOf(...entries.flatMap(([name, file]) => [name, hashOfFile(file)]))}`;
    for (const [name, content] of entries) this.files.set(`${folder}/${name}`, content);
    return (name) => this.urlOf(`${folder}/${name}`);
  }

  /** Adds a file that belongs to no level, and gives its URL. */
  addData(name: string, content: Content): string {
    return this.add('data', { [name]: content })(name);
  }
}
