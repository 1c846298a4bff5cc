import type { APIRoute } from 'astro';
import type { Catalog, CatalogLevel } from '../../tools/publish/catalog.ts';
import { absoluteUrl } from '../routes.ts';
import { element, escapeText, xmlResponse } from '../xml.ts';

/** Readers take a description for HTML, so its text is escaped once for them and once more as XML. */
function item(catalog: Catalog, level: CatalogLevel): ReturnType<typeof element> {
  const picture = `<img src="${absoluteUrl(catalog, level.thumbnailUrl)}" alt="">`;
  return element('item', [
    element('title', level.title),
    element('link', absoluteUrl(catalog, level.pageUrl)),
    element('guid', level.pageUrl, { isPermaLink: 'false' }),
    element('description', `<p>${escapeText(level.tagline)}</p>${picture}`),
    ...(level.added ? [element('pubDate', new Date(level.added).toUTCString())] : []),
    ...(level.author ? [element('dc:creator', level.author)] : []),
    ...level.tags.map((tag) => element('category', tag)),
  ]);
}

/** RSS rather than Atom, as a level may have no date. */
export const GET: APIRoute = ({ locals: { catalog } }) => {
  const newestFirst = catalog.levels.toSorted((a, b) => (b.added ?? '').localeCompare(a.added ?? '', 'en'));
  const channel = element('channel', [
    element('title', catalog.title),
    element('link', absoluteUrl(catalog, catalog.base)),
    element('description', catalog.description),
    element('language', catalog.language),
    ...newestFirst.map((level) => item(catalog, level)),
  ]);
  return xmlResponse(
    element('rss', [channel], { version: '2.0', 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' }),
  );
};
