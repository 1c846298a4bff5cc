// What the page tells the editor of the pack that a level is meant for.
import type { Atlas } from '../../../game/art/frames.ts';
import { openStore } from '../../../game/host/storage.ts';
import { createRegistry } from '../../../game/level/registry.ts';
import { loadAtlas } from '../../../game/view/load-atlas.ts';
import type { Catalog } from '../../../tools/publish/catalog.ts';
import { pagePortal } from '../../page.ts';

export const root = document.querySelector<HTMLElement>('.ed-root')!;
export const { repository, rules } = JSON.parse(root.dataset.pack!) as Pick<Catalog, 'repository' | 'rules'>;
export const portal = pagePortal();
export const registry = createRegistry(portal.registry);
export const store = openStore(portal.base);

/** The editor is shown only once this has loaded. */
export let atlas: Atlas;

export async function loadArt(): Promise<void> {
  atlas = await loadAtlas(portal.atlasUrl);
}
