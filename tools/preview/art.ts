import { deflateSync } from 'node:zlib';
import type { Atlas, AtlasIndex } from '../../game/art/frames.ts';
import { remembered } from '../../game/level/collections.ts';
import { contentHash } from '../files/cache.ts';
import { UserError } from '../files/errors.ts';
import type { ArtOwner } from '../pack/pack.ts';
import { readBuiltAtlas } from './built-atlas.ts';

export interface Art {
  readonly atlas: Atlas;
  /** Changes with any tile, and any of the pack's own pixels. */
  readonly hash: string;
}

let builtIn: Atlas | undefined;

const loaded = new WeakMap<ArtOwner, Promise<Art>>();

async function loadArt({ registry, tree, art }: ArtOwner): Promise<Art> {
  const tiles = JSON.stringify(registry.data);
  builtIn ??= readBuiltAtlas();
  if (!art) return { atlas: builtIn, hash: contentHash(tiles) };
  if (art.fault) throw new UserError(`The pack's own art cannot be drawn. ${art.fault}`, 1);
  const atlas = await (await import('../skin/dress.ts')).dress(builtIn, art.plan, tree);
  return { atlas, hash: contentHash(tiles, JSON.stringify(atlas.skin), new Uint8Array(atlas.pixels.buffer)) };
}

export function artOf(pack: ArtOwner): Promise<Art> {
  return remembered(loaded, pack, loadArt);
}

/**
 * What pages load in place of the art's source, by file name. The pixels are deflated RGBA. A PNG could be
 * decoded only through a canvas, which browsers that resist fingerprinting do not let a page read.
 */
export function atlasFiles({ pixels, ...layout }: Atlas): Record<string, string | Uint8Array> {
  const index: AtlasIndex = { version: 1, ...layout };
  return { 'atlas.json': JSON.stringify(index), 'atlas.pixels': deflateSync(pixels) };
}
