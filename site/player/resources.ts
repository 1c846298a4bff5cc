import type { Store } from '../../game/host/storage.ts';
import { createRegistry } from '../../game/level/registry.ts';
import type { DungeonContext } from '../../game/modules/dungeon/context.ts';
import { loadAtlas } from '../../game/view/load-atlas.ts';
import { gameCode, once } from '../../game/host/fetch.ts';
import { givenEntry, loadLibrary, type Library } from './library.ts';
import type { PlayerOptions } from './options.ts';

export interface Resources extends DungeonContext {
  readonly packs: Library;
}

/** Gives a function that loads what the modes share. The view is freed when the signal aborts. */
export function resourceLoader(
  { portal, level }: PlayerOptions,
  store: Store,
  signal: AbortSignal,
): () => Promise<Resources> {
  const atlas = once(() => loadAtlas(portal.atlasUrl));
  const view = once(async () => {
    const [{ createDungeonView }, loaded] = await Promise.all([
      gameCode(import('../../game/view/dungeon-view.ts')),
      atlas(),
    ]);
    const created = await createDungeonView(loaded);
    if (signal.aborted) created.dispose();
    else signal.addEventListener('abort', () => created.dispose());
    return created;
  });
  return once(async () => {
    // The largest download starts first. If it fails, the run that needs it says so.
    view().catch(() => undefined);
    const registry = createRegistry(portal.registry);
    const packs =
      typeof level === 'object'
        ? [{ title: level.details.title, levels: [givenEntry(level, registry)] }]
        : await loadLibrary(portal, registry, store);
    return { packs, store, atlas, view };
  });
}
