import type { Sidecar } from '../../schema/generated/sidecar.js';

export type Theme = NonNullable<Sidecar['theme']>;

export const DEFAULT_THEME: Theme = 'keep';

/** The desktop game's tile names that select the same floor and wall. */
export const DESKTOP_THEME_TILES: Record<Theme, { floor: string; wall: string }> = {
  keep: { floor: 'Tile_42', wall: 'Tile_03' },
  foundry: { floor: 'Tile_53', wall: 'Tile_34' },
  cellar: { floor: 'Tile_30', wall: 'Tile_15' },
  archive: { floor: 'Tile_44', wall: 'Tile_05' },
  frost: { floor: 'Tile_48', wall: 'Tile_07' },
};

export const THEMES = Object.keys(DESKTOP_THEME_TILES) as Theme[];

/** What a level's `music` can choose. */
export const TUNE_NAMES = ['default', 'ingame', ...THEMES, 'title', 'menu', 'boss'] as const;
