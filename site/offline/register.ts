import { pageBase } from '../page.ts';
import { LEVEL_EVENT } from '../player/portal.ts';
import { isBusy } from './busy.ts';
import { announce, showNotice } from './notice.ts';
import { busyLock, type WorkerMessage } from './protocol.ts';

function tell(worker: ServiceWorker | null, message: WorkerMessage): void {
  worker?.postMessage(message);
}

/** A build that is waiting keeps the level too, so that it is still there after the update. */
function keepThisLevel({ active, waiting, installing }: ServiceWorkerRegistration): void {
  const pageUrl = location.pathname.replace(/\/index\.html$/, '/');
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
  for (const button of document.querySelectorAll('[data-apply-update]')) {
    button.addEventListener('click', () =>
      navigator.locks.request(busyLock(pageBase()), { ifAvailable: true }, apply),
    );
  }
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
  const reached = await registration.update().then(
    () => true,
    () => false,
  );
  if (registration.waiting && registration.active) announce('update');
  else if (!navigator.onLine) announce('offline');
  else announce(reached || !registration.active ? undefined : 'unreachable');
}

export async function workOffline(): Promise<void> {
  const workerUrl = new URL(`${pageBase()}sw.js`, location.href).href;
  // The portal works without a worker, where a browser has none or refuses one.
  const registration = await navigator.serviceWorker?.register(workerUrl).catch(() => undefined);
  if (!registration) return;
  reloadAfterUpdate(workerUrl);
  offerUpdates(registration);
  keepThisLevel(registration);
  document.addEventListener(LEVEL_EVENT, () => keepThisLevel(registration));
  const look = (): void => void (document.hidden || lookForUpdate(registration));
  for (const type of ['online', 'offline', 'visibilitychange']) addEventListener(type, look);
  look();
}
