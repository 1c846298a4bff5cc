// A tile's "image" and "rect", which are the short form of a skin's picture.
import { ART_CELL, ownFrame } from '../../game/art/frames.ts';
import type { Registry, Tile } from '../../game/level/registry.ts';
import { THEMES } from '../../game/level/themes.ts';
import { plural } from '../../game/level/words.ts';
import type { JsonPath } from '../lint/json-syntax.ts';
import type { PictureReader, Replacement } from './pictures.ts';
import { CELL_BOX, type Slot } from './slots.ts';

const BOSS_BOX = { width: 3 * ART_CELL, height: 3 * ART_CELL };
const VARIANT = '{variant}';

function variantsOf(tile: Tile, image: string, reader: PictureReader, at: JsonPath): Replacement[] {
  const { rect, variants } = tile;
  const box = tile.role === 'boss' ? BOSS_BOX : CELL_BOX;
  const frames = image.includes(VARIANT) ? 1 : variants;
  return Array.from({ length: variants }, (_, index): Replacement => {
    const name = ownFrame(tile.index, index + 1);
    const slot: Slot = { name, frames: [name], box, stance: 'standing' };
    const spec = { image: image.replaceAll(VARIANT, String(index + 1)), rect, frames };
    const strip = reader.read(spec, slot, at);
    if (!strip) return { slot };
    const squares = (strip.rects[0].width * frames) / strip.rects[0].height;
    if (!rect && frames > 1 && Number.isInteger(squares) && squares !== frames) {
      const message = `This image holds ${plural(squares, 'square picture')}, but the tile has ${variants} variants.`;
      const help = 'Variants stand side by side. If they are not square, give the first one\'s "rect".';
      reader.refuse([...at, 'image'], message, help);
    }
    return { slot, picture: { ...strip, rects: [strip.rects[index % frames]] } };
  });
}

/** `placeOf` tells where a tile is typed. The floor's picture is also the ground that lies under everything. */
export function tilePictures(
  registry: Registry,
  reader: PictureReader,
  placeOf: (tile: Tile) => JsonPath,
): Replacement[] {
  return registry.tiles.flatMap((tile) => {
    if (tile.image === undefined) {
      if (tile.rect)
        reader.refuse([...placeOf(tile), 'rect'], 'This rectangle is of no image.', 'Add "image".');
      return [];
    }
    const variants = variantsOf(tile, tile.image, reader, placeOf(tile));
    const { picture } = variants[0];
    if (tile !== registry.floor || !picture) return variants;
    const frames = THEMES.map((theme) => `${theme}/floor`);
    const slot: Slot = { name: 'floor', frames, box: CELL_BOX, stance: 'sheet' };
    return [...variants, { slot, picture: { ...picture, place: { x: 0, y: 0, ...CELL_BOX } } }];
  });
}
