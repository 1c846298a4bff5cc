import type { LevelEntry, Pack, Stage } from '../../host/module.ts';
import type { Settings } from '../../host/save/save.ts';
import { peekSave } from '../../host/save/slot.ts';
import type { Store } from '../../host/storage.ts';
import { hides, type LevelDetails } from '../../level/details.ts';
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

/** The save does not know of a win on a draft or a shared level. */
const revealed = new WeakSet<DungeonEntry>();

export function revealMap(entry: DungeonEntry): void {
  revealed.add(entry);
}

/** Whether the level keeps its map and its solution secret from this player, who has not won it yet. */
export function isMapHidden(entry: DungeonEntry, store: Store): boolean {
  if (!hides(entry.details, 'map')) return false;
  return entry.unsaved ? !revealed.has(entry) : !peekSave(store).completed.includes(entry.id);
}

export interface Dungeon {
  readonly entry: DungeonEntry;
  readonly level: Level;
  readonly atlas: LoadedAtlas;
  readonly view: DungeonView;
  readonly isMapHidden: boolean;
}

/** Rejects if the run was given up meanwhile, as the view may by then be showing another. */
export async function loadDungeon(
  context: DungeonContext,
  entry: DungeonEntry,
  stage: Stage,
): Promise<Dungeon> {
  const [level, atlas, view] = await Promise.all([entry.load(), context.atlas(), context.view()]);
  stage.signal.throwIfAborted();
  return { entry, level, atlas, view, isMapHidden: isMapHidden(entry, context.store) };
}
