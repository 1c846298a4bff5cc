// The levels that a player can reach, and what is needed to show them.
import type { Pack } from '../../game/host/module.ts';
import { disposeWith } from '../../game/host/session.ts';
import type { Store } from '../../game/host/storage.ts';
import type { Level } from '../../game/level/level.ts';
import { readLevel } from '../../game/level/parse.ts';
import { createRegistry, type Registry } from '../../game/level/registry.ts';
import type { DungeonContext, DungeonEntry } from '../../game/modules/dungeon/context.ts';
import type { Replay } from '../../game/replay/replay.ts';
import { loadAtlas, type LoadedAtlas } from '../../game/view/load-atlas.ts';
import { savedLevels } from '../editor/records.ts';
import { fetchFile, fetchText, gameCode, once } from '../../game/host/fetch.ts';
import { groupsOf } from './campaigns.ts';
import type { PlayerOptions } from './options.ts';
import { SHARED_RUN_PREFIX, type GivenLevel, type LevelList, type PublishedLevel } from './portal.ts';

export interface LibraryEntry extends DungeonEntry {
  readonly published?: PublishedLevel;
}

export type Library = readonly Pack<LibraryEntry>[];

/** Keeps the progress of a level saved in the editor apart from that of a published one with its name. */
const SAVED_ID_PREFIX = 'editor:';

function publishedEntry(published: PublishedLevel, registry: Registry): LibraryEntry {
  const { id, title, tagline, parTicks, mapUrl, pageUrl } = published;
  const stem = decodeURIComponent(mapUrl.replace(/^.*\/|\.txt$/g, ''));
  const load = once(async (): Promise<Level> => readLevel(await fetchText(mapUrl, 'The map'), registry));
  const linkTo = async (replay: Replay): Promise<string> => {
    const { encodeRun } = await gameCode(import('../../tools/edit/share-link.ts'));
    return new URL(pageUrl + SHARED_RUN_PREFIX + encodeRun(replay), location.href).href;
  };
  return { id, title, tagline, stem, parTicks, details: published, published, load, linkTo };
}

function givenEntry({ text, details }: GivenLevel, registry: Registry): LibraryEntry {
  const { id, title, tagline } = details;
  const load = once(async () => readLevel(text, registry));
  return { id, title, tagline, details, stem: id.replace(/^custom_/, ''), load, unsaved: true };
}

async function loadLibrary(listUrl: string, registry: Registry, store: Store): Promise<Library> {
  const list = await fetchFile(listUrl, 'The list of levels', (response): Promise<LevelList> =>
    response.json(),
  );
  const published = groupsOf(list.levels).map(({ title, levels }) => ({
    title,
    levels: levels.map((level) => publishedEntry(level, registry)),
  }));
  const saved = savedLevels(store).map((level) => ({
    ...givenEntry(level, registry),
    id: SAVED_ID_PREFIX + level.details.id,
    unsaved: false,
  }));
  return [...published, { title: 'Your levels', levels: saved }].filter(({ levels }) => levels.length > 0);
}

export interface Resources extends DungeonContext {
  readonly packs: Library;
  atlas(): Promise<LoadedAtlas>;
}

/** Gives a function that loads what the modes share. The surface is freed when the signal aborts. */
export function resourceLoader(
  options: PlayerOptions,
  store: Store,
  signal: AbortSignal,
): () => Promise<Resources> {
  const { portal, level } = options;
  const atlas = once(() => loadAtlas(portal.atlasUrl));
  const surface = once(async () => {
    const [{ Surface }, art] = await Promise.all([gameCode(import('../../game/view/surface.ts')), atlas()]);
    const created = await Surface.create(art);
    disposeWith(signal, created);
    return created;
  });
  return once(async () => {
    // The largest download starts first. If it fails, the run that needs it says so.
    surface().catch(() => undefined);
    const registry = createRegistry(portal.registry);
    const packs =
      typeof level === 'object'
        ? [{ title: level.details.title, levels: [givenEntry(level, registry)] }]
        : await loadLibrary(portal.levelListUrl, registry, store);
    return { packs, store, atlas, surface };
  });
}
