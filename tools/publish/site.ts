import { setImmediate } from 'node:timers/promises';
import type { Catalog, PagesOf } from './catalog.ts';
import type { Files, SiteFile } from './files.ts';

/** A whole portal, with its pages yet to be rendered. */
export interface Site {
  readonly catalog: Catalog;
  /** What the pages load. */
  readonly files: Files;
  readonly pages: ReturnType<PagesOf>;
  pagesOf(catalog: Catalog): ReturnType<PagesOf>;
}

export function withCatalog(site: Site, catalog: Catalog): Site {
  return { ...site, catalog, pages: site.pagesOf(catalog) };
}

export async function fileAt(site: Site, name: string): Promise<SiteFile | undefined> {
  return site.pages.get(name)?.() ?? site.files.get(name);
}

/** Each file comes after all that it refers to. */
export async function allFilesOf(site: Site): Promise<Files> {
  const files = new Map(site.files);
  for (const [name, render] of site.pages) {
    files.set(name, Buffer.from(await render()));
    // Ctrl-C is heard only between turns of the event loop.
    await setImmediate();
  }
  return files;
}
