import type { ManifestLevel } from '../../schema/generated/manifest.js';
import type { Sidecar } from '../../schema/generated/sidecar.js';
import { DEFAULT_THEME, DESKTOP_THEME_TILES, THEMES, type Theme } from './themes.ts';

export type Spoiler = NonNullable<Sidecar['hide']>[number];

/** What a manifest or sidecar says about a level, with the defaults filled in. All of its text comes from strangers. */
export interface LevelDetails {
  readonly id: string;
  readonly title: string;
  /** Empty when there is none, as is `author`. */
  readonly tagline: string;
  readonly author: string;
  readonly tags: readonly string[];
  /** The day on which it joined the pack, as YYYY-MM-DD. */
  readonly added?: string;
  readonly theme: Theme;
  /** The names of the pictures that a manifest asks a skin for, in place of the theme's. */
  readonly floorTile?: string;
  readonly wallTile?: string;
  readonly music: string;
  /** Set if getting stuck is part of the puzzle. */
  readonly deadEnds?: Sidecar['deadEnds'];
  /** The boss's name, where the level gives one. */
  readonly boss?: string;
  readonly hints?: readonly string[];
  readonly hide?: readonly Spoiler[];
  /** The title of its campaign, if that is one of a manifest's `campaigns`. */
  readonly campaign?: string;
  /** Not part of any campaign. */
  readonly custom: boolean;
}

/** As in the sidecar's schema. */
export const MAX_BOSS_NAME = 60;
export const HINT_LIMITS = 'Give up to 20 hints, one a line, of up to 500 characters each.';

export const CUSTOM_PREFIX = 'custom_';

function titleCase(stem: string): string {
  const words = stem.replaceAll('_', ' ').toLowerCase();
  return words.replace(/(?<=^|[ (.-])[^ (.-]/gu, (initial) => initial.toUpperCase());
}

/** Most levels have none of these, so an empty one is left out. */
function playDetails({ boss, hints, hide }: Sidecar): Pick<LevelDetails, 'boss' | 'hints' | 'hide'> {
  return {
    boss: boss?.trim() || undefined,
    hints: hints?.length ? hints : undefined,
    hide: hide?.length ? [...new Set(hide)].sort() : undefined,
  };
}

export function hides({ hide }: Pick<LevelDetails, 'hide'>, spoiler: Spoiler): boolean {
  return hide?.includes(spoiler) ?? false;
}

/** A level that no manifest lists. `stem` is its file's name without the extension. */
export function customDetails(stem: string, sidecar: Sidecar = {}): LevelDetails {
  const { tagline = '', author = '', tags = [], added, theme = DEFAULT_THEME, music = 'default' } = sidecar;
  const title = sidecar.title || titleCase(stem);
  return {
    id: CUSTOM_PREFIX + stem,
    title,
    tagline,
    author,
    tags,
    added,
    theme,
    music,
    ...playDetails(sidecar),
    deadEnds: sidecar.deadEnds,
    custom: true,
  };
}

export function listedDetails(entry: ManifestLevel, campaign?: string): LevelDetails {
  const { id, tagline = '', author = '', tags = [], added, music = 'ingame' } = entry;
  const theme =
    entry.theme ??
    THEMES.find((name) => DESKTOP_THEME_TILES[name].floor === entry.floor_tile) ??
    THEMES.find((name) => DESKTOP_THEME_TILES[name].wall === entry.wall_tile) ??
    DEFAULT_THEME;
  const ground = { floorTile: entry.floor_tile, wallTile: entry.wall_tile };
  return {
    id,
    title: entry.title || id,
    tagline,
    author,
    tags,
    added,
    theme,
    ...ground,
    music,
    ...playDetails(entry),
    deadEnds: entry.deadEnds,
    campaign,
    custom: false,
  };
}

/** The details that a sidecar gives and a level does not have; without a level, all that it gives. */
export function unmetKeys(sidecar: Sidecar, details?: LevelDetails): string[] {
  const given = Object.keys(customDetails('')).filter((key) => key in sidecar) as (keyof Sidecar &
    keyof LevelDetails)[];
  const meant = { ...sidecar, ...playDetails(sidecar) };
  return given.filter((key) => !details || JSON.stringify(meant[key]) !== JSON.stringify(details[key]));
}
