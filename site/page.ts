// What a script can learn from the page that it runs in.
import { SAVE_EVENT, type Save } from '../game/host/save/save.ts';
import { peekSave } from '../game/host/save/slot.ts';
import { openStore } from '../game/host/storage.ts';
import type { PublicLevel, PublicLevelList } from '../tools/publish/catalog.ts';
import type { Portal } from './player/portal.ts';

/** A level's page starts the game at once when its address ends with this. */
export const PLAY_FRAGMENT = '#play';

/** Sent to the window when a script has put new parts into the page, or has learnt something that they show. */
export const PAGE_EVENT = 'wayout:page';

/** For the browser's own frame, which cannot read the `--bg` token. */
export const THEME_COLOUR = '#0b0a12';

/** The portal's base path, such as `/sub/`. */
export function pageBase(): string {
  return document.documentElement.dataset.base!;
}

/** What the layout left in a page that asked for `portal`. */
export function pagePortal(): Portal {
  return JSON.parse(document.querySelector<HTMLMetaElement>('meta[name="wayout-portal"]')!.content) as Portal;
}

/** The player's progress on this portal, as it is now. */
export function pageSave(): Save {
  return peekSave(openStore(pageBase()));
}

/** Calls `show` now, and whenever the save or the page may have changed: here, in another tab, or while Back kept the page. */
export function onPageChange(show: () => unknown): void {
  for (const type of [SAVE_EVENT, PAGE_EVENT, 'storage', 'pageshow']) addEventListener(type, show);
  show();
}

export async function fetchLevels(levelListUrl: string): Promise<readonly PublicLevel[]> {
  const response = await fetch(levelListUrl);
  if (!response.ok) throw new Error(`The list of levels could not be loaded (status ${response.status}).`);
  return ((await response.json()) as PublicLevelList).levels;
}
