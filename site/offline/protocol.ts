// What the build, the pages and the service workers agree on. Portals share an origin, so every name holds the base path.
import type { PublicLevel } from '../../tools/publish/catalog.ts';

export type WorkerMessage = { readonly type: 'keep'; readonly pageUrl: string } | { readonly type: 'apply' };

/** A host that has not sent a page in this time counts as out of reach. */
export const PATIENCE_MS = 8000;

export function cachePrefix(base: string): string {
  return `wayout:${encodeURIComponent(base)}:`;
}

/** The names of a portal's caches, or of those of one kind. */
export async function cachesOf(base: string, kind = ''): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix(base) + kind));
}

/** Shared by every tab with a run or an edit, so that an update can tell when there is none. */
export function busyLock(base: string): string {
  return `${cachePrefix(base)}busy`;
}

/** The one address of a page, which may also be asked for with `index.html` or without its last slash. */
export function pagePath(path: string): string {
  return path.replace(/(\/index\.html|\/)?$/, '/');
}

export interface OfflineBuild {
  readonly id: string;
  readonly base: string;
  readonly levelListUrl: string;
  /** Every URL that is fetched at the first visit. */
  readonly core: readonly string[];
}

/** Whether the URL holds a hash of the file, which therefore never changes. */
export function isNamedByContent(url: string, base: string): boolean {
  return /^(assets|(data|levels\/[^/]+)\/[0-9a-f]{16})\//.test(url.slice(base.length));
}

/** What a level needs besides its page. */
export function filesForOffline(level: PublicLevel): string[] {
  const { mapUrl, previewUrl, thumbnailUrl, wiringUrl, graphUrl, glimpseUrl, solutionUrl } = level;
  const urls = [mapUrl, previewUrl, thumbnailUrl, wiringUrl, graphUrl, glimpseUrl, solutionUrl];
  return urls.filter((url) => url !== undefined);
}
