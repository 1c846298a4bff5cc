import type { Portal } from '../player/portal.ts';

/** What the layout left in a page that asked for `portal`. */
export function pagePortal(): Portal {
  return JSON.parse(document.querySelector<HTMLMetaElement>('meta[name="wayout-portal"]')!.content) as Portal;
}
