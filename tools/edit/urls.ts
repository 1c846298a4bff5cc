// The addresses that lead to the editor and to shared levels. `base` is the site's address or path, ending in `/`.

export const REMIX_PREFIX = '#remix=';

/** Opens a copy of a published level in the editor. */
export function remixUrl(base: string, levelId: string): string {
  return `${base}editor/${REMIX_PREFIX}${encodeURIComponent(levelId)}`;
}

/** Plays the level in a fragment from `encodeLevel`. */
export function playUrl(base: string, fragment: string): string {
  return `${base}play/#${fragment}`;
}

/** Opens the level in a fragment from `encodeLevel` in the editor. */
export function editUrl(base: string, fragment: string): string {
  return `${base}editor/#${fragment}`;
}

/** A share link's fragment starts with its version, and a page's own anchors do not. */
export function isShareFragment(hash: string): boolean {
  return /^#\d/.test(hash);
}
