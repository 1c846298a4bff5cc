import type { LevelEntry, Pack, Stage } from '../../host/module.ts';
import type { Settings } from '../../host/save/save.ts';
import type { Store } from '../../host/storage.ts';
import type { LevelDetails } from '../../level/details.ts';
import type { Level } from '../../level/level.ts';
import type { Replay } from '../../replay/replay.ts';
import { DEFAULT_HERO, HERO_IDS, type HeroId } from '../../sim/tuning.ts';
import type { DungeonView } from '../../view/dungeon-view.ts';
import type { LoadedAtlas } from '../../view/load-atlas.ts';

export interface DungeonEntry extends LevelEntry {
  readonly details: LevelDetails;
  /** The map's file name without `.txt`. */
  readonly stem: string;
  readonly parTicks?: number;
  /** Gives the same level each time. */
  load(): Promise<Level>;
  /** A link that plays a run back. Only a published level has one. */
  linkTo?(replay: Replay): Promise<string>;
}

/** What each way of playing a dungeon is made from. */
export interface DungeonContext {
  readonly packs: readonly Pack<DungeonEntry>[];
  readonly store: Store;
  /** Fetched on first use, and shared by every run. */
  atlas(): Promise<LoadedAtlas>;
  view(): Promise<DungeonView>;
}

export function chosenHero(settings: Settings): HeroId {
  return HERO_IDS.find((id) => id === settings.hero) ?? DEFAULT_HERO;
}

export interface Dungeon {
  readonly entry: DungeonEntry;
  readonly level: Level;
  readonly atlas: LoadedAtlas;
  readonly view: DungeonView;
}

/** Rejects if the run was given up meanwhile, as the view may by then be showing another. */
export async function loadDungeon(
  context: DungeonContext,
  entry: DungeonEntry,
  stage: Stage,
): Promise<Dungeon> {
  const [level, atlas, view] = await Promise.all([entry.load(), context.atlas(), context.view()]);
  stage.signal.throwIfAborted();
  return { entry, level, atlas, view };
}
