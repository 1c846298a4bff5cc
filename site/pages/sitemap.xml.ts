import type { APIRoute } from 'astro';
import { galleryPaths } from '../routes.ts';
import { GUIDE_PAGES } from '../routes.ts';
import { absoluteUrl } from '../routes.ts';
import { element, xmlResponse } from '../xml.ts';

export const GET: APIRoute = ({ locals: { catalog } }) => {
  const paths = [
    '',
    ...galleryPaths(catalog.levels.length),
    'editor/',
    'games/',
    ...Object.keys(GUIDE_PAGES),
  ];
  const urls = [...paths.map((path) => catalog.base + path), ...catalog.levels.map(({ pageUrl }) => pageUrl)];
  const entries = urls.map((url) => element('url', [element('loc', absoluteUrl(catalog, url))]));
  return xmlResponse(element('urlset', entries, { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' }));
};
