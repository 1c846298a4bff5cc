// Whether the site can be reached, and what a page can still do when it cannot.
import { download } from '../../game/host/ui/download.ts';
import { PAGE_EVENT, pageBase } from '../page.ts';
import { cachesOf } from './protocol.ts';

/** The lines of Notice.astro, of which at most one shows. */
type Notice = 'update' | 'blocked' | 'offline' | 'unreachable';

let announced: Notice | undefined;
let keptPages: ReadonlySet<string> | undefined;

export function showNotice(notice: Notice | undefined): void {
  for (const line of document.querySelectorAll<HTMLElement>('[data-notice]')) {
    line.hidden = line.dataset.notice !== notice;
  }
}

/** Shows only news, so that a notice which was dismissed does not come back at every look. */
export function announce(notice: Notice | undefined): void {
  if (notice !== announced) showNotice(notice);
  announced = notice;
}

/** The paths that still open while the site cannot be reached. Undefined while it can. */
export function pagesLeft(): ReadonlySet<string> | undefined {
  return keptPages;
}

async function keptPaths(): Promise<Set<string>> {
  const names = await cachesOf(pageBase());
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return new Set(requests.flat().map(({ url }) => new URL(url).pathname));
}

export async function noteConnection(reached: boolean): Promise<void> {
  keptPages = reached ? undefined : await keptPaths();
  dispatchEvent(new Event(PAGE_EVENT));
}

/** Chromium sends a link with `download` past the service worker, so the page fetches the file itself. */
export function downloadThroughWorker(): void {
  document.addEventListener('click', async (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[download][href^="/"]');
    if (!link || !navigator.serviceWorker.controller) return;
    event.preventDefault();
    const response = await fetch(link.href).catch(() => undefined);
    const name = link.download || decodeURIComponent(link.pathname.replace(/.*\//, ''));
    if (response?.ok) download(name, await response.blob());
    else showNotice(navigator.onLine ? 'unreachable' : 'offline');
  });
}
