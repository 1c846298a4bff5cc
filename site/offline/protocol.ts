// What the pages and the service workers agree on. Portals share an origin, so every name holds the base path.

export type WorkerMessage = { readonly type: 'keep'; readonly pageUrl: string } | { readonly type: 'apply' };

export function cachePrefix(base: string): string {
  return `wayout:${encodeURIComponent(base)}:`;
}

/** Shared by every tab with a run or an edit, so that an update can tell when there is none. */
export function busyLock(base: string): string {
  return `${cachePrefix(base)}busy`;
}
