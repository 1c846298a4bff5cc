// Pages are the only files that change at a fixed address. All that they load is named by its content,
// so a page can never be given a part of another build.
import { PrecacheController } from 'workbox-precaching';
import { THUMBNAIL_SIZE, type PublicLevel, type PublicLevelList } from '../../tools/publish/catalog.ts';
import {
  cachePrefix,
  cachesOf,
  filesForOffline,
  isNamedByContent,
  pagePath,
  PATIENCE_MS,
} from './protocol.ts';
import { scope, type LastingEvent } from './scope.ts';

const { id, base, core, levelListUrl } = scope.WAYOUT_BUILD;
const OPENED = `${cachePrefix(base)}opened:${id}`;

/** A page's files wait for one another, so they get longer than the page. */
const FILE_PATIENCE_MS = 3 * PATIENCE_MS;

/** Stands in for a level's picture: a wall of dark bricks. */
const BLANK_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="${THUMBNAIL_SIZE.width}" height="${THUMBNAIL_SIZE.height}">
<pattern id="bricks" width="50" height="50" patternUnits="userSpaceOnUse">
<path fill="#2b2a3d" d="M1 1h48v23H1zM0 26h24v23H0zM26 26h24v23H26z"/></pattern>
<rect width="100%" height="100%" fill="url(#bricks)"/></svg>`;

/** A CDN may let the browser keep an old page, or a 404 from the middle of a deployment, for as long as it likes. */
const fromHost = (request: Request | string): Request => new Request(request, { cache: 'no-cache' });

/** In the middle of a deployment a host may hand out a page of another build. The install then fails, and is tried again later. */
async function ifOfThisBuild({ response }: { response: Response }): Promise<Response | null> {
  if (!response.ok) return null;
  if (!response.headers.get('content-type')?.includes('html')) return response;
  return (await response.clone().text()).includes(id) ? response : null;
}

const precache = new PrecacheController({
  cacheName: `${cachePrefix(base)}core`,
  plugins: [{ requestWillFetch: async ({ request }) => fromHost(request), cacheWillUpdate: ifOfThisBuild }],
});
precache.addToCacheList(core.map((url) => ({ url, revision: isNamedByContent(url, base) ? null : id })));

async function levelsIn(list: Response): Promise<readonly PublicLevel[]> {
  return ((await list.json()) as PublicLevelList).levels;
}

async function publishedLevels(): Promise<readonly PublicLevel[]> {
  return levelsIn((await precache.matchPrecache(levelListUrl)) ?? (await fetch(levelListUrl)));
}

/** The page goes in last, so that a level is either kept whole or not at all. */
async function keepLevels(pageUrls: readonly string[]): Promise<void> {
  const opened = await caches.open(OPENED);
  const wanted = new Set(pageUrls.filter((url) => !precache.getCacheKeyForURL(url)));
  if (wanted.size === 0) return;
  for (const level of await publishedLevels()) {
    if (!wanted.has(level.pageUrl) || (await opened.match(level.pageUrl))) continue;
    const page = await ifOfThisBuild({ response: await fetch(fromHost(level.pageUrl)) });
    if (!page) throw new Error(`${level.pageUrl} is no longer of this build.`);
    for (const url of filesForOffline(level)) {
      const known = await caches.match(url);
      await (known ? opened.put(url, known) : opened.add(fromHost(url)));
    }
    await opened.put(level.pageUrl, page);
  }
}

async function keepLevelsOfEarlierBuilds(): Promise<void> {
  for (const name of await cachesOf(base, 'opened:')) {
    const requests = await (await caches.open(name)).keys();
    await keepLevels(requests.map(({ url }) => new URL(url).pathname));
  }
}

async function forgetEarlierBuilds(): Promise<void> {
  for (const name of await cachesOf(base, 'opened:')) if (name !== OPENED) await caches.delete(name);
}

/** Gives up on a host that does not begin to answer. A large file may then take its time. */
async function fetchFile(request: Request | string): Promise<Response> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), FILE_PATIENCE_MS);
  return fetch(request, { signal: patience.signal })
    .catch(() => Response.error())
    .finally(() => clearTimeout(timer));
}

/** The whole page must arrive in time, since half of one is no use. */
async function fetchPage(request: Request): Promise<Response> {
  const response = await fetch(fromHost(request), { signal: AbortSignal.timeout(PATIENCE_MS) });
  await response.clone().blob();
  return response;
}

/** A deployment removes the files of a level that has changed. Until the update, pages get the new ones. */
async function successorOf(path: string): Promise<Response | undefined> {
  const old = (await publishedLevels()).find((level) => filesForOffline(level).includes(path));
  if (!old) return undefined;
  const levels = await levelsIn(await fetchFile(fromHost(`${base}levels.json`)));
  const changed = levels.find((level) => level.id === old.id);
  const url = changed && filesForOffline(changed)[filesForOffline(old).indexOf(path)];
  return url ? fetchFile(url) : undefined;
}

async function fileResponse(request: Request, path: string, event: LastingEvent): Promise<Response> {
  const known = await caches.match(request.url, { ignoreVary: true });
  if (known) return known;
  let response = await fetchFile(request);
  if (response.status === 404) response = await fetchFile(fromHost(request));
  if (response.status === 200) {
    const copy = response.clone();
    event.waitUntil(caches.open(OPENED).then((cache) => cache.put(request.url, copy)));
  }
  if (response.status === 404) response = (await successorOf(path).catch(() => undefined)) ?? response;
  if (response.ok || request.destination !== 'image' || !path.startsWith(`${base}levels/`)) return response;
  return new Response(BLANK_PICTURE, {
    headers: { 'content-type': 'image/svg+xml', 'cache-control': 'no-store' },
  });
}

async function pageResponse(request: Request, path: string): Promise<Response> {
  const address = pagePath(path);
  // A page's links and its level are told by its address, so that gets its last slash first.
  const shown = (page: Response): Response =>
    address === `${path}/` ? Response.redirect(address + new URL(request.url).search) : page;
  const file = await precache.matchPrecache(path);
  if (file) return file;
  const known =
    (await precache.matchPrecache(address)) ??
    (await caches.match(address, { cacheName: OPENED, ignoreVary: true }));
  if (known) return shown(known);
  const response = await fetchPage(request).catch(() => Response.error());
  if (response.type !== 'error' && response.status < 500) return response;
  const ofWaitingBuild = await caches.match(address, { ignoreSearch: true, ignoreVary: true });
  if (ofWaitingBuild) return shown(ofWaitingBuild);
  return (request.mode === 'navigate' && (await precache.matchPrecache(`${base}offline/`))) || response;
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
    isNamedByContent(pathname, base)
      ? fileResponse(request, pathname, event)
      : pageResponse(request, pathname),
  );
});
