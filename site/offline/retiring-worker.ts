// Published in place of the worker when a maintainer turns it off: browsers that have the old one let go of it.
import { busyLock, cachesOf } from './protocol.ts';
import { scope } from './scope.ts';

const { base } = scope.WAYOUT_BUILD;

async function retire(): Promise<void> {
  for (const name of await cachesOf(base)) await caches.delete(name);
  await scope.registration.unregister();
}

scope.addEventListener('install', (event) =>
  event.waitUntil(navigator.locks.request(busyLock(base), () => void scope.skipWaiting())),
);
scope.addEventListener('activate', (event) => event.waitUntil(retire()));
