import { DEFAULT_KEYS, type KeyMap } from '../input/keys.ts';
import type { Save } from './save.ts';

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
    keys: { ...DEFAULT_KEYS, ...settings.keys },
  };
}
