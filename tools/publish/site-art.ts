// The pictures that belong to no level: the atlas, the app's icons, and those of the guide.
import { BACKGROUND, openBitmap } from '../preview/raster.ts';
import { crop, type Bitmap } from '../../game/art/bitmap.ts';
import type { Atlas } from '../../game/art/frames.ts';
import { createLevel, type Level } from '../../game/level/level.ts';
import type { Registry, Tile } from '../../game/level/registry.ts';
import { DEFAULT_THEME, THEMES, type Theme } from '../../game/level/themes.ts';
import { paintScene } from '../../game/scene/picture.ts';
import { wholeMap } from '../../game/scene/scene.ts';
import { DEFAULT_HERO, HERO_IDS, HEROES } from '../../game/sim/tuning.ts';
import { starterLevel } from '../edit/starter.ts';
import { atlasFiles, type Art } from '../preview/art.ts';
import type { Picture, SiteArt } from './catalog.ts';
import type { FileSet } from './files.ts';

const ICON_SIDES = [48, 192, 512];
const ICON_ART_SIDE = 24;

const VARIANTS_IN_A_ROW = 7;

/** A tile with floor all round it, or its variants in rows. */
function sampleOf(registry: Registry, tile: Tile): Level {
  const alone = tile.variants === 1;
  const [width, height] = alone ? [3, 3] : [VARIANTS_IN_A_ROW, Math.ceil(tile.variants / VARIANTS_IN_A_ROW)];
  const tiles = new Uint8Array(width * height).fill(registry.floor.index);
  const digits = new Uint16Array(tiles.length);
  if (alone) tiles[4] = tile.index;
  else digits.set(Array.from({ length: tile.variants }, (_, index) => index + 1));
  if (!alone) tiles.fill(tile.index, 0, tile.variants);
  return createLevel({ registry, width, height, tiles, digits });
}

async function iconOf(hero: Bitmap, side: number): Promise<Buffer> {
  const scale = Math.max(1, Math.floor(side / ICON_ART_SIDE));
  const [across, down] = [side - hero.width * scale, side - hero.height * scale];
  return (await openBitmap(hero))
    .flatten({ background: BACKGROUND })
    .resize(hero.width * scale, null, { kernel: 'nearest' })
    .extend({
      left: across >> 1,
      right: across - (across >> 1),
      top: down >> 1,
      bottom: down - (down >> 1),
      background: BACKGROUND,
    })
    .png()
    .toBuffer();
}

async function mapValues<K extends string, T>(
  keys: readonly K[],
  make: (key: K) => Promise<T>,
): Promise<Record<K, T>> {
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await make(key)])));
}

const spriteOf = (atlas: Atlas, frame: string): Bitmap => crop(atlas, atlas.frames[frame]);

export async function publishArt(art: Art, registry: Registry, set: FileSet): Promise<SiteArt> {
  const { atlas } = art;
  const add = (name: string, png: Buffer): string => set.add('data', { [name]: png })(name);
  const picture = async (name: string, bitmap: Bitmap): Promise<Picture> => {
    const url = add(`${name}.png`, await (await openBitmap(bitmap)).png().toBuffer());
    return { url, width: bitmap.width, height: bitmap.height };
  };
  const painted = (level: Level, theme: Theme): Bitmap =>
    paintScene({ atlas, level, details: { id: '', theme } }, wholeMap(level));
  const standing = (hero: string): Bitmap => spriteOf(atlas, `hero/${hero}/down/0`);
  const abilities = HERO_IDS.map((hero) => HEROES[hero].ability);
  const { png, json } = await atlasFiles(art);
  return {
    atlasUrl: set.add('data', { 'atlas.png': png, 'atlas.json': json })('atlas.json'),
    icons: await Promise.all(
      ICON_SIDES.map(async (side) => ({
        side,
        url: add('icon.png', await iconOf(standing(DEFAULT_HERO), side)),
      })),
    ),
    tilePictures: await Promise.all(
      registry.tiles.map((tile) => picture('tile', painted(sampleOf(registry, tile), DEFAULT_THEME))),
    ),
    themePictures: await mapValues(THEMES, (theme) => picture(theme, painted(starterLevel(registry), theme))),
    sprites: {
      ...(await mapValues(HERO_IDS, (hero) => picture(hero, standing(hero)))),
      ...(await mapValues(abilities, (ability) => picture(ability, spriteOf(atlas, `ability/${ability}`)))),
    },
  };
}
