// The looks of all mechanics, and which picture a tile gets: its role's, another built-in one, or the project's.
import { ownFrame } from '../art/frames.ts';
import { roleAt, tileAt, variantAt, type Cell } from '../level/level.ts';
import { BUILT_IN_REGISTRY, type Role, type Tile } from '../level/registry.ts';
import looks from '../mechanics/generated/look.ts';
import { merged } from '../mechanics/list.ts';
import type { Look, RoleLook } from '../mechanics/look.ts';
import { centreOf, type Point } from '../sim/geometry.ts';
import type { World } from '../sim/state.ts';
import { skinned } from './paint.ts';
import type { Scene } from './scene.ts';

const ALL = Object.values(looks);

export const LOOKS: readonly Look[] = ALL;
export const ROLE_LOOKS: Record<Role, RoleLook> = merged(ALL.map((look) => look.roles));
export const EVENT_LOOKS = merged(ALL.flatMap((look) => ('events' in look ? [look.events] : [])));

/** Where the thing that started on a cell is now. */
export function whereIs(world: World, cell: Cell): Point {
  const movers = ROLE_LOOKS[roleAt(world.level, cell)].mover?.present(world);
  return movers?.find(({ home }) => home === cell)?.pose ?? centreOf(world.level, cell);
}

const PROP_VARIANTS = new Map(
  BUILT_IN_REGISTRY.tiles.filter(({ role }) => role === 'prop').map((tile) => [tile.sprite, tile.variants]),
);

/** Whether nothing that happens in a run changes the tile. */
export function isStill(tile: Tile): boolean {
  return 'still' in ROLE_LOOKS[tile.role];
}

/** Whether the tile is drawn as the theme's wall, joined to its neighbours. */
export function isMasonry(tile: Tile): boolean {
  return tile.sprite === 'wall' && !tile.image && isStill(tile);
}

/** Whether the tile is drawn with the art made for its role, which has a frame for each state. */
export function looksItsRole(tile: Tile): boolean {
  return tile.sprite === tile.role && !tile.image;
}

/** The built-in prop that a cell shows, if any. A tile with more variants than its sprite starts over. */
export function propAt({ level }: Scene, cell: Cell): { sprite: string; variant: number } | undefined {
  const tile = tileAt(level, cell);
  const sprite = tile.sprite !== 'prop' ? tile.sprite : tile.solid ? 'crate' : 'clutter';
  const variants = PROP_VARIANTS.get(sprite);
  if (tile.image || !variants) return undefined;
  return { sprite, variant: ((variantAt(level, cell) - 1) % variants) + 1 };
}

/** The single frame of a cell's tile, or none if it looks like bare floor. */
export function frameAt(scene: Scene, cell: Cell): string | undefined {
  const tile = tileAt(scene.level, cell);
  if (tile.image) return ownFrame(tile.index, variantAt(scene.level, cell));
  if (tile.sprite === 'wall') return `${scene.details.theme}/wall`;
  const prop = propAt(scene, cell);
  if (prop) return `prop/${prop.sprite}/${prop.variant}`;
  return ROLE_LOOKS[tile.sprite as Role]?.icon ?? undefined;
}

/** How many frames a flame has. Anything else has one. */
export function frameCount({ atlas }: Scene, frame: string): number {
  let count = 1;
  while (`${frame}/${count}` in atlas.frames) count++;
  return count;
}

export function isAnimated(scene: Scene, frame: string): boolean {
  return (skinned(scene, frame)?.length ?? frameCount(scene, frame)) > 1;
}
