// Bitmaps on canvases, and pictures with one pixel to a cell for what would be too many to draw one by one.
import { createBitmap, type Bitmap } from '../../../game/art/bitmap.ts';
import { THEME_TONES } from '../../../game/art/terrain/tones.ts';
import { cellAt, type Area, type Cell, type Level } from '../../../game/level/level.ts';
import type { PaletteGroup, Tile } from '../../../game/level/registry.ts';
import { ownGroundColours } from '../../../game/scene/picture.ts';
import { wholeMap, type Scene } from '../../../game/scene/scene.ts';
import type { Pen } from './pen.ts';

const GROUP_COLOURS: Partial<Record<PaletteGroup, number>> = {
  special: 0x93d65e,
  hazard: 0xffd95a,
  puzzle: 0xb46ce0,
  enemy: 0xff4a6a,
};
const [TRIGGER, GATE, SOLID_PROP] = [0x5ab8ff, 0xf79b34, 0x7a5a3a];

const scratch = document.createElement('canvas');

export function canvasOf(
  { pixels, width, height }: Bitmap,
  canvas = document.createElement('canvas'),
): HTMLCanvasElement {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  if (pixels.length > 0) canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}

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
  pen.context.drawImage(canvasOf(cellPixels(level, pen.redrawn, colourOf), scratch), ...pen.box(pen.redrawn));
}

/** Flat colours, for when cells are too small for their pictures. */
export function planColours(scene: Scene): ColourOf {
  const { level, details } = scene;
  const { floor, wall } = ownGroundColours(scene) ?? THEME_TONES[details.theme];
  const colourOf = ({ group, solid, digits }: Tile): number => {
    if (digits === 'pair') return solid ? GATE : TRIGGER;
    return GROUP_COLOURS[group] ?? (!solid ? floor : group === 'terrain' ? wall : SOLID_PROP);
  };
  const colours = level.registry.tiles.map((tile) => colourOf(tile) * 256 + 0xff);
  return (cell) => colours[level.tiles[cell]];
}

export function thumbnail(scene: Scene): Bitmap {
  return cellPixels(scene.level, wholeMap(scene.level), planColours(scene));
}
