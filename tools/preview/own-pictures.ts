// The PNGs that a project brings for its own tiles.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { crop, type Bitmap } from '../../game/art/bitmap.ts';
import { ART_CELL, ownFrame } from '../../game/art/frames.ts';
import type { Registry, Tile } from '../../game/level/registry.ts';
import { UserError } from '../files/errors.ts';
import { displayPath } from '../files/paths.ts';
import { DAMAGED_IMAGE, imageFault } from '../pack/tiles.ts';
import { disk } from '../files/tree.ts';
import { openImage, toBitmap } from './raster.ts';

/** A boss is larger than a cell. */
const BOSS_SIDE = 3 * ART_CELL;

/** One bitmap for each of the tile's variants, at the size that the game draws. */
async function readVariants(tile: Tile, path: string): Promise<Bitmap[]> {
  const refuse = (reason: string): never => {
    throw new UserError(`${displayPath(path)}, the image of the tile "${tile.glyph}", ${reason}`, 1);
  };
  const damaged = (): never => refuse(DAMAGED_IMAGE);
  const fault = imageFault(disk, path, tile.variants);
  if (fault) refuse(fault);

  const image = await openImage(readFileSync(path));
  const side = tile.role === 'boss' ? BOSS_SIDE : ART_CELL;
  // Sampling keeps enlarged pixel art exact, and never mixes one variant into the next.
  const strip = await toBitmap(image.resize(side * tile.variants, side, { kernel: 'nearest' })).catch(
    damaged,
  );
  return Array.from({ length: tile.variants }, (_, index) =>
    crop(strip, { x: index * side, y: 0, width: side, height: side }),
  );
}

/** By atlas name. `folder` is that of the registry's file. */
export async function readOwnPictures(registry: Registry, folder: string): Promise<Record<string, Bitmap>> {
  const pictures: Record<string, Bitmap> = {};
  for (const tile of registry.tiles) {
    if (!tile.image) continue;
    const variants = await readVariants(tile, resolve(folder, tile.image));
    variants.forEach((bitmap, index) => (pictures[ownFrame(tile.index, index + 1)] = bitmap));
  }
  return pictures;
}
