// Which pages the site has, and where. Paths are under the base.
import type { APIContext } from 'astro';
import { isSwitchedOff, type Catalog, type CatalogLevel } from '../tools/publish/catalog.ts';

/** The tabs of the header. */
export const SECTIONS = {
  'levels/': 'Levels',
  'editor/': 'Editor',
  'games/': 'Games',
  'guide/': 'Guide',
  'about/': 'About',
};

/** Whether this site has a page that a site may do without. */
export function hasPage({ tabs, aboutHtml }: Catalog, path: string): boolean {
  return path === 'about/' ? aboutHtml !== undefined : !isSwitchedOff(tabs, path);
}

export const GUIDE_PAGES = {
  'guide/': 'How to play',
  'guide/heroes/': 'Heroes',
  'guide/tiles/': 'Tiles',
  'guide/rules/': 'Lint rules',
  'guide/contributing/': 'Contributing',
};

/** Fills whole rows of one, two, three or four cards. */
export const CARDS_A_PAGE = 36;

/** From the gallery's first page to its last. */
export function galleryPaths(levelCount: number): string[] {
  const length = Math.max(1, Math.ceil(levelCount / CARDS_A_PAGE));
  return Array.from({ length }, (_, index) => (index === 0 ? 'levels/' : `gallery/${index + 1}/`));
}

/** Pages are only ever rendered for the catalog's own levels. */
export function levelOfPage({ locals, params }: Pick<APIContext, 'locals' | 'params'>): CatalogLevel {
  return locals.catalog.levels.find(({ slug }) => slug === params.slug)!;
}

/** With the origin in front, if the portal's address is known. */
export function absoluteUrl(catalog: Catalog, url: string): string {
  return (catalog.origin ?? '') + url;
}
