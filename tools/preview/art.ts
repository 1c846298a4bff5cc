import { dirname } from 'node:path';
import type { Atlas, AtlasIndex } from '../../game/art/frames.ts';
import type { Registry } from '../../game/level/registry.ts';
import { contentHash } from '../files/cache.ts';
import type { Pack } from '../pack/pack.ts';
import { readBuiltAtlas } from './built-atlas.ts';
import { readOwnPictures } from './own-pictures.ts';
import { openBitmap } from './raster.ts';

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

/** `atlas.png` and `atlas.json`, which pages load in place of the art's source. */
export async function atlasFiles({ atlas }: Art): Promise<{ png: Buffer; json: string }> {
  const index: AtlasIndex = { version: 1, frames: atlas.frames };
  return { png: await (await openBitmap(atlas)).png().toBuffer(), json: JSON.stringify(index) };
}
