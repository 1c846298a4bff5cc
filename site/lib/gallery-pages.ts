/** Fills whole rows of one, two, three or four cards. */
export const PAGE_SIZE = 36;

export function pageCount(levelCount: number): number {
  return Math.max(1, Math.ceil(levelCount / PAGE_SIZE));
}

/** Pages count from 1. */
export function onPage<T>(levels: readonly T[], page: number): T[] {
  return levels.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
}

export function galleryPath(page: number): string {
  return page === 1 ? 'levels/' : `gallery/${page}/`;
}

export function galleryPaths(levelCount: number): string[] {
  return Array.from({ length: pageCount(levelCount) }, (_, index) => galleryPath(index + 1));
}
