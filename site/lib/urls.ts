import type { Catalog } from '../../tools/publish/catalog.ts';

/** A level's page starts the game at once when its address ends with this. */
export const PLAY_FRAGMENT = '#play';

/** With the origin in front, if the portal's address is known. */
export function absoluteUrl(catalog: Catalog, url: string): string {
  return (catalog.origin ?? '') + url;
}
