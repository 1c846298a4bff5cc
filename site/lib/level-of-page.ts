import type { APIContext } from 'astro';
import type { CatalogLevel } from '../../tools/publish/catalog.ts';

/** Pages are only ever rendered for the catalog's own levels. */
export function levelOfPage({ locals, params }: Pick<APIContext, 'locals' | 'params'>): CatalogLevel {
  return locals.catalog.levels.find(({ slug }) => slug === params.slug)!;
}
