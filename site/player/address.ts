import { LEVEL_EVENT, SHARED_RUN_PREFIX, type Portal, type PublishedLevel } from './portal.ts';

export function isAt(url: string): boolean {
  const plain = (path: string): string => path.replace(/\/(index\.html)?$/, '');
  return plain(new URL(url, location.href).pathname) === plain(location.pathname);
}

export function sharedRunAtAddress(): string | undefined {
  return location.hash.startsWith(SHARED_RUN_PREFIX)
    ? location.hash.slice(SHARED_RUN_PREFIX.length)
    : undefined;
}

/**
 * Gives a function that moves the address, the document's title and the page around the player to a level, or with
 * null to the home page. `onTravel` is called when Back, Forward or a pasted link has led to another page or to a
 * shared run.
 */
export function followAddress(
  element: HTMLElement,
  portal: Portal,
  onTravel: () => void,
  signal: AbortSignal,
): (level: PublishedLevel | null, isSharedRun: boolean) => void {
  let shownPath = location.pathname;
  const onAddress = (): void => {
    if (location.pathname !== shownPath || sharedRunAtAddress() !== undefined) onTravel();
  };
  addEventListener('popstate', onAddress, { signal });
  return (level, isSharedRun) => {
    const url = level?.pageUrl ?? portal.base;
    if (!isAt(url) || (!isSharedRun && sharedRunAtAddress() !== undefined)) history.pushState(null, '', url);
    if (location.pathname === shownPath) return;
    shownPath = location.pathname;
    document.title = level ? `${level.title} · ${portal.title}` : portal.title;
    element.dispatchEvent(new CustomEvent(LEVEL_EVENT, { bubbles: true, detail: level }));
  };
}
