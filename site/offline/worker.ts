// Pages are the only files that change at a fixed address. All that they load is named by its content,
// so a page can never be given a part of another build.
import { PrecacheController } from 'workbox-precaching';
import type { PublicLevel } from '../../tools/publish/catalog.ts';
import { filesForOffline, isNamedByContent } from '../../tools/publish/offline.ts';
import { cachePrefix } from './protocol.ts';
import { cachesStartingWith, scope, type LastingEvent } from './scope.ts';

const { id, base, core, levelListUrl } = scope.WAYOUT_BUILD;
const OPENED_PREFIX = `${cachePrefix(base)}opened:`;
const OPENED = OPENED_PREFIX + id;

/** In the middle of a deployment a host may hand out a page of another build. The install then fails, and is tried again later. */
async function ifOfThisBuild({ response }: { response: Response }): Promise<Response | null> {
  if (!response.ok) return null;
  if (!response.headers.get('content-type')?.includes('html')) return response;
  return (await response.clone().text()).includes(id) ? response : null;
}

const precache = new PrecacheController({
  cacheName: `${cachePrefix(base)}core`,
  plugins: [{ cacheWillUpdate: ifOfThisBuild }],
});
precache.addToCacheList(core.map((url) => ({ url, revision: isNamedByContent(url, base) ? null : id })));

async function publishedLevels(): Promise<PublicLevel[]> {
  const list = (await precache.matchPrecache(levelListUrl)) ?? (await fetch(levelListUrl));
  return ((await list.json()) as { levels: PublicLevel[] }).levels;
}

/** The page goes in last, so that a level is either kept whole or not at all. */
async function keepLevels(pageUrls: readonly string[]): Promise<void> {
  const opened = await caches.open(OPENED);
  const wanted = new Set(pageUrls.filter((url) => !precache.getCacheKeyForURL(url)));
  if (wanted.size === 0) return;
  for (const level of await publishedLevels()) {
    if (!wanted.has(level.pageUrl) || (await opened.match(level.pageUrl))) continue;
    const page = await ifOfThisBuild({ response: await fetch(level.pageUrl, { cache: 'no-cache' }) });
    if (!page) throw new Error(`${level.pageUrl} is no longer of this build.`);
    for (const url of filesForOffline(level)) {
      const known = await caches.match(url);
      await (known ? opened.put(url, known) : opened.add(url));
    }
    await opened.put(level.pageUrl, page);
  }
}

async function keepLevelsOfEarlierBuilds(): Promise<void> {
  for (const name of await cachesStartingWith(OPENED_PREFIX)) {
    const requests = await (await caches.open(name)).keys();
    await keepLevels(requests.map(({ url }) => new URL(url).pathname));
  }
}

async function forgetEarlierBuilds(): Promise<void> {
  for (const name of await cachesStartingWith(OPENED_PREFIX)) if (name !== OPENED) await caches.delete(name);
}

async function fileResponse(request: Request, event: LastingEvent): Promise<Response> {
  const known = await caches.match(request.url, { ignoreVary: true });
  if (known) return known;
  const response = await fetch(request);
  const copy = response.clone();
  if (response.status === 200)
    event.waitUntil(caches.open(OPENED).then((cache) => cache.put(request.url, copy)));
  return response;
}

async function pageResponse(request: Request, path: string): Promise<Response> {
  const address = path.replace(/\/index\.html$/, '/');
  const known =
    (await precache.matchPrecache(address)) ??
    (await caches.match(address, { cacheName: OPENED, ignoreVary: true }));
  if (known) return known;
  const response = await fetch(request).catch(() => Response.error());
  const unreachable = response.type === 'error' || response.status >= 500;
  if (!unreachable || request.mode !== 'navigate') return response;
  return (await precache.matchPrecache(`${base}offline/`)) ?? response;
}

scope.addEventListener('install', (event) =>
  event.waitUntil(precache.install(event).then(keepLevelsOfEarlierBuilds)),
);

scope.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([precache.activate(event), forgetEarlierBuilds(), scope.clients.claim()])),
);

scope.addEventListener('message', (event) =>
  event.waitUntil(
    // A level that cannot be kept now is tried again when it is next opened.
    event.data.type === 'apply' ? scope.skipWaiting() : keepLevels([event.data.pageUrl]).catch(() => {}),
  ),
);

scope.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin || !pathname.startsWith(base)) return;
  event.respondWith(
    isNamedByContent(pathname, base) ? fileResponse(request, event) : pageResponse(request, pathname),
  );
});
