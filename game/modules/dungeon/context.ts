import type { GameModule, LevelEntry, Pack, Stage } from '../../host/module.ts';
import type { Settings } from '../../host/save/save.ts';
import { peekSave } from '../../host/save/slot.ts';
import type { Store } from '../../host/storage.ts';
import { hides, type LevelDetails } from '../../level/details.ts';
import type { Level } from '../../level/level.ts';
import type { Replay } from '../../replay/replay.ts';
import { DEFAULT_HERO, HERO_IDS, type HeroId } from '../../sim/tuning.ts';
import type { Surface } from '../../view/surface.ts';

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

export type DungeonModule = GameModule<DungeonEntry>;

/** What each way of playing a dungeon is made from. */
export interface DungeonContext {
  readonly packs: readonly Pack<DungeonEntry>[];
  readonly store: Store;
  /** Fetched on first use, and shared by every run. */
  surface(): Promise<Surface>;
}

export function chosenHero(settings: Settings): HeroId {
  return HERO_IDS.find((id) => id === settings.hero) ?? DEFAULT_HERO;
}

/** The save does not know of a win on a draft or a shared level. */
export const revealed = new WeakSet<DungeonEntry>();

/** Whether the level keeps its map and its solution secret from this player, who has not won it yet. */
export function isMapHidden(entry: DungeonEntry, store: Store): boolean {
  if (!hides(entry.details, 'map')) return false;
  return entry.unsaved ? !revealed.has(entry) : !peekSave(store).completed.includes(entry.id);
}

/** A level that is ready to be played. */
export interface Dungeon {
  readonly entry: DungeonEntry;
  readonly level: Level;
  readonly surface: Surface;
  readonly stage: Stage;
  readonly store: Store;
}

/** Rejects if the run was given up meanwhile, as the surface may by then be showing another. */
export async function loadDungeon(
  context: DungeonContext,
  entry: DungeonEntry,
  stage: Stage,
): Promise<Dungeon> {
  const [level, surface] = await Promise.all([entry.load(), context.surface()]);
  stage.signal.throwIfAborted();
  return { entry, level, surface, stage, store: context.store };
}
