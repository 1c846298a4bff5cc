// Pictures with one pixel to a cell, for what would be too many to draw one by one.
import { createBitmap, type Bitmap } from '../../../game/art/bitmap.ts';
import { THEME_TONES } from '../../../game/art/terrain/tones.ts';
import { cellAt, type Area, type Cell, type Level } from '../../../game/level/level.ts';
import type { Role, Tile } from '../../../game/level/registry.ts';
import type { Theme } from '../../../game/level/themes.ts';
import { wholeMap } from '../../../game/scene/scene.ts';
import { canvasOf } from './bitmap.ts';
import type { Pen } from './pen.ts';

const ROLE_COLOURS: Partial<Record<Role, number>> = {
  start: 0xffffff,
  exit: 0x93d65e,
  key: 0xffd95a,
  spikes: 0xa3abc0,
  lever: 0x5ab8ff,
  plate: 0x5ab8ff,
  gate: 0xf79b34,
  boss: 0xff4a6a,
  chaser: 0xff7a70,
};
const SOLID_PROP = 0x7a5a3a;

const scratch = document.createElement('canvas');

/** Gives 0xRRGGBBAA. */
type ColourOf = (cell: Cell) => number;

function cellPixels(level: Level, { x, y, width, height }: Area, colourOf: ColourOf): Bitmap {
  const bitmap = createBitmap(width, height);
  const pixels = new DataView(bitmap.pixels.buffer);
  for (let row = 0; row < height; row++) {
    const first = cellAt(level, x, y + row);
    for (let column = 0; column < width; column++)
      pixels.setUint32(4 * (row * width + column), colourOf(first + column));
  }
  return bitmap;
}

export function tintCells(pen: Pen, level: Level, colourOf: ColourOf): void {
  pen.context.imageSmoothingEnabled = pen.cellSize * devicePixelRatio < 1;
  pen.context.drawImage(canvasOf(cellPixels(level, pen.visible, colourOf), scratch), ...pen.box(pen.visible));
}

/** Flat colours, for when cells are too small for their pictures. */
export function planColours(level: Level, theme: Theme): ColourOf {
  const { floor, wall } = THEME_TONES[theme];
  const colourOf = ({ role, solid }: Tile): number =>
    ROLE_COLOURS[role] ?? (role === 'wall' ? wall : solid ? SOLID_PROP : floor);
  const colours = level.registry.tiles.map((tile) => colourOf(tile) * 256 + 0xff);
  return (cell) => colours[level.tiles[cell]];
}

export function thumbnail(level: Level, theme: Theme): HTMLCanvasElement {
  if (level.tiles.length === 0) return document.createElement('canvas');
  return canvasOf(cellPixels(level, wholeMap(level), planColours(level, theme)));
}
