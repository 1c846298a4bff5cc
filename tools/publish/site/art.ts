// The pictures that belong to no level: the atlas, the app's icons, and those of the guide.
import { openBitmap, openImage } from '../../preview/raster.ts';
import { cssColour, type Bitmap } from '../../../game/art/bitmap.ts';
import { ART_CELL, backgroundOf } from '../../../game/art/frames.ts';
import { cellAt, createLevel, type Area, type Level } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import type { Registry, Tile } from '../../../game/level/registry.ts';
import { DEFAULT_THEME, THEMES, type Theme } from '../../../game/level/themes.ts';
import { TITLE_DETAILS, TITLE_MAP } from '../../../game/modules/title/room.ts';
import { paintFrame, paintScene } from '../../../game/scene/picture.ts';
import { wholeMap } from '../../../game/scene/scene.ts';
import { DEFAULT_HERO, HERO_IDS, HEROES } from '../../../game/sim/tuning.ts';
import { filledGrid, starterLevel } from '../../edit/paint.ts';
import { atlasFiles, type Art } from '../../preview/art.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Image } from '../brand/image.ts';
import type { Picture, SiteArt } from '../catalog.ts';
import type { FileSet } from '../files.ts';

const ICON_SIDES = [48, 192, 512];
/** How much of an icon's side the hero may take. */
const ICON_SHARE = 0.84;

/** An icon up to this size is enlarged without smoothing. */
const LARGEST_PIXEL_ART = 64;

const VARIANTS_IN_A_ROW = 10;

/** The corner of the starter room that has a wall, a torch and the hero. */
const THEME_SAMPLE: Area = { x: 0, y: 0, width: 7, height: 7 };

/** A tile with floor all round it, or its variants in rows. The area leaves out the shadow of the map's edge. */
function sampleOf(registry: Registry, tile: Tile): { level: Level; area: Area } {
  const alone = tile.variants === 1;
  const across = alone ? 3 : Math.min(tile.variants, VARIANTS_IN_A_ROW);
  const area = { x: 1, y: 1, width: across, height: alone ? 3 : Math.ceil(tile.variants / across) };
  const grid = filledGrid({ registry }, area.width + 2, area.height + 2);
  for (let index = 0; index < tile.variants; index++) {
    const [x, y] = alone ? [1, 1] : [index % across, Math.floor(index / across)];
    const cell = cellAt(grid, area.x + x, area.y + y);
    grid.tiles[cell] = tile.index;
    grid.digits[cell] = alone ? 0 : index + 1;
  }
  return { level: createLevel(grid), area };
}

/** A bitmap, and the size in art pixels that it is shown at. */
type Painted = ReturnType<typeof paintFrame>;

async function pngOf(bitmap: Bitmap): Promise<Buffer> {
  return (await openBitmap(bitmap)).png().toBuffer();
}

async function iconOf({ bitmap }: Painted, side: number, background: string): Promise<Buffer> {
  const scale = (side * ICON_SHARE) / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width, bitmap.height].map((length) =>
    Math.ceil(length * (Math.floor(scale) || scale)),
  );
  const [left, top] = [(side - width) >> 1, (side - height) >> 1];
  return (await openBitmap(bitmap))
    .flatten({ background })
    .resize(width, height, { kernel: 'nearest' })
    .extend({ left, top, right: side - width - left, bottom: side - height - top, background })
    .png()
    .toBuffer();
}

async function ownIconOf({ bytes, format, size }: Image, side: number): Promise<Buffer> {
  const isPixelArt =
    format === 'png' && Math.max(size!.width, size!.height) <= Math.min(side, LARGEST_PIXEL_ART);
  // An SVG is drawn straight at the size wanted, however large it says it is.
  return (await openImage(bytes, { limitInputPixels: false }))
    .resize(side, side, { fit: 'contain', background: '#0000', kernel: isPixelArt ? 'nearest' : 'lanczos3' })
    .png()
    .toBuffer();
}

async function mapValues<K extends string, T>(
  keys: readonly K[],
  make: (key: K) => Promise<T>,
): Promise<Record<K, T>> {
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await make(key)])));
}

export async function publishArt(art: Art, { registry, branding }: Pack, set: FileSet): Promise<SiteArt> {
  const { atlas } = art;
  const picture = async (name: string, { bitmap, width, height }: Painted): Promise<Picture> => {
    const url = set.addData(`${name}.png`, await pngOf(bitmap));
    return { url, width: Math.round(width), height: Math.round(height) };
  };
  const painted = ({ level, area }: { level: Level; area: Area }, theme: Theme): Painted => ({
    bitmap: paintScene({ atlas, level, details: { id: '', theme } }, area),
    width: area.width * ART_CELL,
    height: area.height * ART_CELL,
  });
  const standing = (hero: string): Painted => paintFrame(atlas, `hero/${hero}/down/0`);
  const iconAt = (side: number): Promise<Buffer> =>
    branding?.icon
      ? ownIconOf(branding.icon, side)
      : iconOf(standing(DEFAULT_HERO), side, cssColour(backgroundOf(atlas)));
  const abilities = HERO_IDS.map((hero) => HEROES[hero].ability);
  const titleRoom = readLevel(TITLE_MAP);
  const starter = { level: starterLevel(registry), area: THEME_SAMPLE };
  return {
    // The PNG is for other programs. Pages do not load it.
    atlasUrl: set.add('data', { ...atlasFiles(atlas), 'atlas.png': await pngOf(atlas) })('atlas.json'),
    icons: await Promise.all(
      ICON_SIDES.map(async (side) => ({ side, url: set.addData('icon.png', await iconAt(side)) })),
    ),
    tilePictures: await Promise.all(
      registry.tiles.map((tile) => picture('tile', painted(sampleOf(registry, tile), DEFAULT_THEME))),
    ),
    titlePicture: await picture(
      'title',
      painted({ level: titleRoom, area: wholeMap(titleRoom) }, TITLE_DETAILS.theme),
    ),
    themePictures: await mapValues(THEMES, (theme) => picture(theme, painted(starter, theme))),
    sprites: {
      ...(await mapValues(HERO_IDS, (hero) => picture(hero, standing(hero)))),
      ...(await mapValues(abilities, (ability) => picture(ability, paintFrame(atlas, `ability/${ability}`)))),
    },
  };
}
