// `wayout:the-way-out`: the names of the desktop game's pictures, which lie in `assets/` beside the config.
import { DESKTOP_THEME_TILES } from '../../game/level/themes.ts';
import type { SkinFile, SkinPictures } from '../../schema/generated/skin.js';
import type { PictureSpec } from './pictures.ts';

/** The desktop game's cell, in its screen's pixels. */
const DESKTOP_CELL = 64;

/** A unit's frame is mostly empty. This many rows of it lie below its feet. */
const BELOW_FEET = 11;

const PROP_FOLDERS = {
  torch: 'torches',
  chair: 'chairs',
  table: 'tables',
  bookshelf: 'bookshelf',
  decoration: 'bookshelf_decor',
  crate: 'boxes',
  rubble: 'blockage',
  clutter: 'other',
  door: 'doors',
  trapdoor: 'trapdoors',
};

const FACINGS = { down: 'D', up: 'U', left: 'S', right: 'S' };

/** In the order of the bosses. The tints are our own, and tell a boss from the hero or chaser that it is drawn as. */
const BOSSES: readonly [folder: string, tint?: string][] = [
  ['mrgreen'],
  ['orange', '#ff9a7a'],
  ['penguin', '#9fd8ff'],
  ['elf', '#ffd28a'],
  ['shiggy', '#a58cd9'],
];

const filling = (name: string): PictureSpec => ({ image: `assets/tileset/${name}.png`, fit: true });

function unit(name: string, folder: string, zoom: number, tint?: string): SkinPictures {
  const entries = Object.entries(FACINGS).flatMap(([facing, letter]) => {
    const strip = (pose: string, frames: number): PictureSpec => ({
      image: `assets/units/${folder}/${letter}_${pose}.png`,
      frames,
      cell: DESKTOP_CELL / zoom,
      offset: [0, BELOW_FEET],
      mirror: facing === 'right',
      tint,
    });
    return [
      [`${name}/${facing}`, strip('Walk', 6)],
      [`${name}/${facing}/stand`, strip('Idle', 4)],
    ];
  });
  return Object.fromEntries(entries);
}

export const theWayOut = (): SkinFile => ({
  cell: 32,
  faces: false,
  shadows: false,
  light: false,
  pictures: {
    'ground/{name}': filling('tiles/{name}'),
    ...Object.fromEntries(
      Object.entries(PROP_FOLDERS).map(([prop, folder]) => [
        `prop/${prop}`,
        filling(`static_objects/${folder}/{variant}`),
      ]),
    ),
    'prop/chest': { ...filling('interactables/Chest{variant}_S'), rect: [0, 0, 16, 24] },
    'prop/fire': { ...filling('interactables/Fire1'), frames: 8 },
    ...unit('hero/{hero}', '{hero}', 5),
    ...unit('chaser', 'orange', 6),
    ...Object.assign({}, ...BOSSES.map(([folder, tint], index) => unit(`boss/${index}`, folder, 9, tint))),
  },
  themes: Object.fromEntries(
    Object.entries(DESKTOP_THEME_TILES).map(([theme, { floor, wall }]) => [
      theme,
      { floor: filling(`tiles/${floor}`), wall: filling(`tiles/${wall}`) },
    ]),
  ),
});
