import { dirname } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { Atlas, AtlasIndex } from '../../game/art/frames.ts';
import type { Registry } from '../../game/level/registry.ts';
import { contentHash } from '../files/cache.ts';
import type { Pack } from '../pack/pack.ts';
import { readBuiltAtlas } from './built-atlas.ts';
import { readOwnPictures } from './own-pictures.ts';

export interface Art {
  readonly atlas: Atlas;
  /** Changes with any pixel and any tile. */
  readonly hash: string;
}

let builtIn: Atlas | undefined;

/** The art for a registry. `folder` is what its tiles' images are relative to. */
export async function loadArt(registry: Registry, folder = '.'): Promise<Art> {
  const own = await readOwnPictures(registry, folder);
  const atlas =
    Object.keys(own).length > 0
      ? (await import('../../game/art/atlas.ts')).buildAtlas(own)
      : (builtIn ??= readBuiltAtlas());
  return {
    atlas,
    hash: contentHash(JSON.stringify(registry.data), new Uint8Array(atlas.pixels.buffer)),
  };
}

export function artOf({ registry, tilesPath, root }: Pack): Promise<Art> {
  return loadArt(registry, tilesPath ? dirname(tilesPath) : root);
}

/**
 * What pages load in place of the art's source, by file name. The pixels are deflated RGBA. A PNG could be
 * decoded only through a canvas, which browsers that resist fingerprinting do not let a page read.
 */
export function atlasFiles({ pixels, width, height, frames }: Atlas): Record<string, string | Uint8Array> {
  const index: AtlasIndex = { version: 2, width, height, frames };
  return { 'atlas.json': JSON.stringify(index), 'atlas.pixels': deflateSync(pixels) };
}
