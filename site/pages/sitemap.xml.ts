import type { APIRoute } from 'astro';
import { absoluteUrl, galleryPaths, GUIDE_PAGES, hasPage, SECTIONS } from '../routes.ts';
import { element, xmlResponse } from '../xml.ts';

export const GET: APIRoute = ({ locals: { catalog } }) => {
  const { base, levels } = catalog;
  const paths = new Set([
    '',
    ...galleryPaths(levels.length),
    ...Object.keys({ ...SECTIONS, ...GUIDE_PAGES }).filter((path) => hasPage(catalog, path)),
  ]);
  const urls = [...[...paths].map((path) => base + path), ...levels.map(({ pageUrl }) => pageUrl)];
  const entries = urls.map((url) => element('url', [element('loc', absoluteUrl(catalog, url))]));
  return xmlResponse(element('urlset', entries, { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' }));
};
