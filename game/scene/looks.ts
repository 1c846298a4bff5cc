// Which picture a tile gets: its role's own, another built-in one, or one of the project's.
import { ownFrame } from '../art/frames.ts';
import { tileAt, variantAt, type Cell } from '../level/level.ts';
import { BUILT_IN_REGISTRY, type Role, type Tile } from '../level/registry.ts';
import type { Scene } from './scene.ts';

/** The one frame that stands for a role when another tile borrows its sprite. */
const ROLE_FRAMES: Record<Exclude<Role, 'prop' | 'wall' | 'floor'>, string> = {
  start: 'start',
  exit: 'exit/open',
  spikes: 'spikes/deadly',
  lever: 'lever/up/white',
  plate: 'plate/up/white',
  gate: 'gate/block/shut/white',
  key: 'key',
  boss: 'boss/0/down/0',
  chaser: 'chaser/down/0',
};

const PROP_VARIANTS = new Map(
  BUILT_IN_REGISTRY.tiles.filter(({ role }) => role === 'prop').map((tile) => [tile.sprite, tile.variants]),
);

const STILL_ROLES: ReadonlySet<Role> = new Set(['wall', 'floor', 'start', 'prop']);

/** Whether nothing that happens in a run changes the tile. */
export function isStill(tile: Tile): boolean {
  return STILL_ROLES.has(tile.role);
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
  return prop ? `prop/${prop.sprite}/${prop.variant}` : ROLE_FRAMES[tile.sprite as keyof typeof ROLE_FRAMES];
}

/** How many frames a flame has. Anything else has one. */
export function frameCount({ atlas }: Scene, frame: string): number {
  let count = 1;
  while (`${frame}/${count}` in atlas.frames) count++;
  return count;
}
