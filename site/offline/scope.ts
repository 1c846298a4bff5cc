// TypeScript cannot load its DOM and worker libraries together, so these are the few parts that the workers use.
import type { OfflineBuild, WorkerMessage } from './protocol.ts';

export interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { readonly data: WorkerMessage };
  fetch: LastingEvent & { readonly request: Request; respondWith(response: Promise<Response>): void };
}

interface WorkerScope {
  /** Set by the first line of `sw.js`. */
  readonly WAYOUT_BUILD: OfflineBuild;
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<T extends keyof WorkerEvents>(type: T, listener: (event: WorkerEvents[T]) => void): void;
}

export const scope = self as unknown as WorkerScope;
