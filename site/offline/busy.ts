import { pageBase } from '../page.ts';
import { busyLock } from './protocol.ts';

/** From now until the page is left, no update is offered here, or applied from any other tab. */
export function holdUpdates(): void {
  document.documentElement.toggleAttribute('data-busy', true);
  // There are no locks on plain http, and no service worker either.
  void navigator.locks?.request(busyLock(pageBase()), { mode: 'shared' }, () => new Promise(() => {}));
}

export function isBusy(): boolean {
  return document.documentElement.hasAttribute('data-busy');
}
