// The save's format, and what is read straight from it.
import { validateSaveFile, type SaveFile } from '../../../schema/generated/save.js';
import { soundKeys, type KeyMap } from '../input/keys.ts';

/** A save file with the desktop game's three keys filled in. It is never changed in place. */
export interface Save extends SaveFile {
  readonly completed: string[];
  readonly times: NonNullable<SaveFile['times']>;
  readonly settings: NonNullable<SaveFile['settings']>;
}

/** Starts the id of each level of a game on the 64×64 engine. */
export const ENGINE_GAME_PREFIX = 'game:';

/** Sent to the window when this page changes the save. The browser's `storage` event tells only other tabs. */
export const SAVE_EVENT = 'wayout:save';

const SAVE_VERSION = 1;

export const EMPTY_SAVE: Save = { version: SAVE_VERSION, completed: [], times: {}, settings: {} };

type SaveReading =
  | { readonly kind: 'save'; readonly save: Save }
  | { readonly kind: 'damaged' | 'newer'; readonly cause: string };

function filledIn(file: SaveFile): Save {
  const ids = (file.completed ?? []).map((id) => (typeof id === 'number' ? `level_${id + 1}` : id));
  return { ...EMPTY_SAVE, ...file, completed: [...new Set(ids)] };
}

export function parseSave(text: string): SaveReading {
  let data: unknown;
  try {
    data = JSON.parse(text);
    // What is nested too deeply to write back could not be kept.
    JSON.stringify(data);
  } catch {
    return { kind: 'damaged', cause: 'it is not valid JSON' };
  }
  const version = (data as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > SAVE_VERSION) {
    return { kind: 'newer', cause: `it is from a newer version of the game (format ${version})` };
  }
  if (validateSaveFile(data)) return { kind: 'save', save: filledIn(data) };
  const [error] = validateSaveFile.errors ?? [];
  return { kind: 'damaged', cause: `${error.instancePath.slice(1, 80) || 'it'} ${error.message}` };
}

/** The save's settings with the defaults filled in. */
export interface Settings {
  readonly sound: boolean;
  /** From 0 to 1. */
  readonly musicVolume: number;
  readonly reducedMotion: boolean;
  readonly ghost: boolean;
  /** As saved, so it may name no hero. */
  readonly hero?: string;
  readonly keys: KeyMap;
}

const DEFAULT_MUSIC_VOLUME = 0.75;

export function settingsOf({ settings }: Save): Settings {
  return {
    sound: settings.sound ?? true,
    musicVolume: Math.min(1, Math.max(0, settings.music_vol ?? DEFAULT_MUSIC_VOLUME)),
    reducedMotion: settings.reduced_motion ?? matchMedia('(prefers-reduced-motion: reduce)').matches,
    ghost: settings.ghost ?? true,
    hero: settings.hero,
    keys: soundKeys(settings.keys),
  };
}

/**
 * The level last played if it is not won yet; or else the first one after it that is not.
 * There is none until one of these levels has been played: other games share the save.
 */
export function levelToContinue<Level extends { id: string }>(
  levels: readonly Level[],
  save: Save,
  lastPlayed = save.last_played,
): Level | undefined {
  const won = new Set(save.completed);
  if (!levels.some(({ id }) => id === lastPlayed || won.has(id))) return undefined;
  const last = Math.max(
    0,
    levels.findIndex(({ id }) => id === lastPlayed),
  );
  return [...levels.slice(last), ...levels.slice(0, last)].find(({ id }) => !won.has(id));
}
