// Floors and walls. Each kind of cell is composed once, and from then on only copied.
import { colourAt, generate, mix, wordsOf, type Bitmap } from '../art/bitmap.ts';
import { ART_CELL, FACE_TOP, SHEET_CELLS, VOID, type Atlas } from '../art/frames.ts';
import { PALETTE } from '../art/palette.ts';
import { THEME_TONES } from '../art/terrain/tones.ts';
import type { Area } from '../level/level.ts';
import type { Theme } from '../level/themes.ts';
import { isMasonry } from './looks.ts';
import { frameOf } from './paint.ts';
import type { Scene } from './scene.ts';
import {
  ALL_WALL,
  bitOf,
  BLACK,
  floorShades,
  hasFace,
  SHADOW_CASTERS,
  wallShades,
  type Surroundings,
} from './shading.ts';

const IS_WALL = bitOf(0, 0);

const shadesByKind: Float32Array[] = [];

/** A cell's kind is its surroundings and its place on the theme's sheets: a fixed number, whatever the map. */
const composedCells = new WeakMap<Atlas, Partial<Record<Theme, Map<number, Int32Array>>>>();

function compose({ atlas, details }: Scene, around: Surroundings, column: number, row: number): Int32Array {
  const isWall = (around & IS_WALL) !== 0;
  const shades = (shadesByKind[around] ??= isWall ? wallShades(around) : floorShades(around));
  const sheet = frameOf(atlas, `${details.theme}/${isWall ? 'top' : 'floor'}`);
  const face = frameOf(atlas, `${details.theme}/face`);
  const dark = THEME_TONES[details.theme].shade;
  const faceFrom = isWall && hasFace(around) ? FACE_TOP : ART_CELL;
  const cell = generate(ART_CELL, ART_CELL, (x, y) => {
    const across = column * ART_CELL + x;
    const colour =
      y < faceFrom
        ? colourAt(atlas, sheet.x + across, sheet.y + row * ART_CELL + y)
        : colourAt(atlas, face.x + across, face.y + y - faceFrom);
    const shade = shades[y * ART_CELL + x];
    if (shade === 0) return colour;
    if (shade < 0) return mix(colour, PALETTE.w, -shade);
    return shade <= 1 ? mix(colour, dark, shade) : mix(dark, VOID, (shade - 1) / (BLACK - 1));
  });
  return wordsOf(cell);
}

function cacheFor({ atlas, details }: Scene): Map<number, Int32Array> {
  const byTheme = composedCells.get(atlas) ?? {};
  composedCells.set(atlas, byTheme);
  return (byTheme[details.theme] ??= new Map());
}

/** Writes a row of cells one line of pixels at a time, which is the order that memory likes. */
function copyRow(cells: readonly Int32Array[], target: Int32Array, start: number): void {
  let to = start;
  for (let from = 0; from < ART_CELL * ART_CELL; from += ART_CELL) {
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column];
      for (let x = 0; x < ART_CELL; x++) target[to++] = cell[from + x];
    }
  }
}

/** Tells whether a column and row hold the theme's wall. Everything outside the map does. */
export function masonryOf({ level }: Scene): (x: number, y: number) => boolean {
  const { width, height, tiles } = level;
  const masonry = level.registry.tiles.map(isMasonry);
  return (x, y) => x < 0 || y < 0 || x >= width || y >= height || masonry[tiles[y * width + x]];
}

export function paintGround(target: Bitmap, scene: Scene, area: Area): void {
  const isWall = masonryOf(scene);
  const cache = cacheFor(scene);
  const words = wordsOf(target);
  const row: Int32Array[] = [];
  const onSheet = (lane: number): number => ((lane % SHEET_CELLS) + SHEET_CELLS) % SHEET_CELLS;
  /** Moves the surroundings one cell to the right, where column `x` comes into sight. */
  const slide = (around: Surroundings, x: number, y: number): Surroundings => {
    let next = around >> 4;
    for (let dy = -1; dy <= 2; dy++) if (isWall(x, y + dy)) next |= bitOf(1, dy);
    return next;
  };

  for (let y = area.y; y < area.y + area.height; y++) {
    let around = slide(slide(0, area.x - 1, y), area.x, y);
    for (let x = area.x; x < area.x + area.width; x++) {
      around = slide(around, x + 1, y);
      const relevant = around & IS_WALL ? around : around & SHADOW_CASTERS;
      const place = around === ALL_WALL ? 0 : onSheet(y) * SHEET_CELLS + onSheet(x);
      const kind = place * (ALL_WALL + 1) + relevant;
      let cell = cache.get(kind);
      if (!cell) cache.set(kind, (cell = compose(scene, relevant, onSheet(x), onSheet(y))));
      row[x - area.x] = cell;
    }
    copyRow(row, words, (y - area.y) * target.width * ART_CELL);
  }
}
