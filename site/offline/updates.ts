// The page's side of the service worker: it installs one, has it keep levels, and offers updates.
import { pageBase } from '../page.ts';
import { LEVEL_EVENT } from '../player/portal.ts';
import { announce, downloadThroughWorker, noteConnection, showNotice } from './connection.ts';
import { busyLock, pagePath, PATIENCE_MS, type WorkerMessage } from './protocol.ts';

/** From now until the page is left, no update is offered here, or applied from any other tab. */
export function holdUpdates(): void {
  document.documentElement.toggleAttribute('data-busy', true);
  // Locks are missing on plain http and refused where storage is blocked, but so are service workers.
  navigator.locks
    ?.request(busyLock(pageBase()), { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});
}

export function isBusy(): boolean {
  return document.documentElement.hasAttribute('data-busy');
}

function tell(worker: ServiceWorker | null, message: WorkerMessage): void {
  worker?.postMessage(message);
}

/** Every build is asked, as a level that is newer than the running one can be kept only by its own. */
function keepThisLevel({ active, waiting, installing }: ServiceWorkerRegistration): void {
  const pageUrl = pagePath(location.pathname);
  for (const worker of [active, waiting, installing]) tell(worker, { type: 'keep', pageUrl });
}

function offerUpdates(registration: ServiceWorkerRegistration): void {
  const offer = (): void => {
    if (registration.waiting && registration.active) announce('update');
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
  const apply = (lock: Lock | null): void =>
    lock ? tell(registration.waiting, { type: 'apply' }) : showNotice('blocked');
  for (const button of document.querySelectorAll<HTMLElement>('[data-apply-update]'))
    button.onclick = () => navigator.locks.request(busyLock(pageBase()), { ifAvailable: true }, apply);
  for (const button of document.querySelectorAll<HTMLElement>('[data-dismiss]'))
    button.onclick = () => showNotice(undefined);
}

/** Once a build has taken over from another, every idle tab moves to it. The first install changes nothing. */
function reloadAfterUpdate(workerUrl: string): void {
  const workers = navigator.serviceWorker;
  let previous = workers.controller;
  workers.addEventListener('controllerchange', () => {
    if (previous?.scriptURL === workerUrl && !isBusy()) location.reload();
    else announce(undefined);
    previous = workers.controller;
  });
}

async function lookForUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  const answered = new Promise<boolean>((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    registration.update().then(
      () => resolve(true),
      () => resolve(false),
    );
  });
  // Before the first install nothing is kept, so there is nothing to say.
  const reached = !registration.active || (navigator.onLine && (await answered));
  if (registration.waiting && registration.active) announce('update');
  else if (reached) announce(undefined);
  else announce(navigator.onLine ? 'unreachable' : 'offline');
  await noteConnection(reached);
}

/** Registering again would wait behind an install or a look for updates, which never ends if the host hangs. */
async function registrationOf(workerUrl: string): Promise<ServiceWorkerRegistration> {
  const known = await navigator.serviceWorker.getRegistration();
  const worker = known?.installing ?? known?.waiting ?? known?.active;
  return known && worker?.scriptURL === workerUrl ? known : navigator.serviceWorker.register(workerUrl);
}

export async function workOffline(): Promise<void> {
  const workerUrl = new URL(`${pageBase()}sw.js`, location.href).href;
  // The portal works without a worker, where a browser has none or refuses one.
  const registration = await registrationOf(workerUrl).catch(() => undefined);
  if (!registration) return;
  reloadAfterUpdate(workerUrl);
  offerUpdates(registration);
  downloadThroughWorker();
  keepThisLevel(registration);
  registration.addEventListener('updatefound', () => keepThisLevel(registration));
  document.addEventListener(LEVEL_EVENT, () => keepThisLevel(registration));
  const look = (): void => void (document.hidden || lookForUpdate(registration));
  for (const type of ['online', 'offline', 'visibilitychange']) addEventListener(type, look);
  look();
}
