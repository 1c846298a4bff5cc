// Floors and walls. Each kind of cell is composed once, and from then on only copied.
import {
  blend,
  colourAt,
  createBitmap,
  mix,
  offsetOf,
  setPixel,
  type Bitmap,
  type Canvas,
} from '../art/bitmap.ts';
import { ART_CELL, backgroundOf, SHEET_CELLS, type Atlas } from '../art/frames.ts';
import { noise } from '../art/noise.ts';
import { PALETTE } from '../art/palette.ts';
import { groundFrame, WALL_SIDES, type Cut } from '../art/skin.ts';
import { THEME_TONES } from '../art/terrain/tones.ts';
import { remembered } from '../level/collections.ts';
import { cellAt, type Area } from '../level/level.ts';
import { isOutside } from '../level/outside.ts';
import { isMasonry } from './looks.ts';
import { bitmapAt, plainCut, skinned } from './paint.ts';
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

type Surface = 'floor' | 'top' | 'face';

/** The rows of a cell's pixels. */
type Composed = readonly Canvas['pixels'][];
type Row = readonly Composed[];

const shadesByKind = new Map<number, Float32Array>();

/** A cell's kind is its surroundings and its place on the sheets: a fixed number, whatever the map. */
const composedCells = new WeakMap<Atlas, Map<string, Map<number, Composed>>>();

/** The skin's sheets for a surface. Of several, each cell picks one. */
function ownSheets(scene: Scene, surface: Surface): readonly Cut[] {
  const { floorTile, theme } = scene.details;
  const named = surface === 'floor' && floorTile !== undefined && skinned(scene, groundFrame(floorTile));
  return named || (skinned(scene, `${theme}/${surface}`) ?? []);
}

/** The frame that the skin has for a wall, by the bits of its sides. */
export function ownWallFrame(scene: Scene, sides: number): string | undefined {
  const { wallTile, theme } = scene.details;
  const frames = [wallTile && groundFrame(wallTile), `${theme}/wall/${WALL_SIDES[sides]}`];
  return frames.find((frame) => frame && skinned(scene, frame));
}

/** Such walls are pictures that stand on the floor. */
export function hasOwnWalls(scene: Scene): boolean {
  return WALL_SIDES.some((_, sides) => ownWallFrame(scene, sides));
}

/** Which part of the sheets a cell shows, and which of several. */
interface Spot {
  readonly column: number;
  readonly row: number;
  readonly pick: number;
}

function paintSurface(cell: Bitmap, scene: Scene, surface: Surface, { column, row, pick }: Spot): void {
  const own = ownSheets(scene, surface);
  const size = cell.width;
  for (const cut of [plainCut(scene.atlas, `${scene.details.theme}/${surface}`), own[pick % own.length]]) {
    if (!cut) continue;
    const sheet = bitmapAt(scene.atlas, cut, size);
    const top = surface === 'face' ? size - sheet.height : -((row * size) % sheet.height);
    blend(cell, -((column * size) % sheet.width), top, sheet);
  }
}

function shadesOf(around: Surroundings, faces: boolean): Float32Array {
  return remembered(shadesByKind, 2 * around + Number(faces), () =>
    around & IS_WALL ? wallShades(around, faces) : floorShades(around),
  );
}

function compose(scene: Scene, around: Surroundings, spot: Spot, size: number, channels?: number): Composed {
  const faces = scene.atlas.skin?.faces ?? true;
  const isWall = (around & IS_WALL) !== 0;
  const cell = createBitmap(size, size);
  paintSurface(cell, scene, isWall ? 'top' : 'floor', spot);
  if (isWall && faces && hasFace(around)) paintSurface(cell, scene, 'face', spot);
  const shaded = { ...createBitmap(size, size), channels };
  const shades = shadesOf(around, faces);
  const dark = THEME_TONES[scene.details.theme].shade;
  const toArtPixel = (pixel: number): number => Math.floor(((pixel + 0.5) * ART_CELL) / size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const shade = shades[toArtPixel(y) * ART_CELL + toArtPixel(x)];
      let colour = colourAt(cell, x, y);
      if (shade < 0) colour = mix(colour, PALETTE.w, -shade);
      else if (shade > 1) colour = mix(dark, backgroundOf(scene.atlas), (shade - 1) / (BLACK - 1));
      else if (shade > 0) colour = mix(colour, dark, shade);
      setPixel(shaded, x, y, colour);
    }
  }
  return Array.from({ length: size }, (_, y) =>
    shaded.pixels.subarray(offsetOf(shaded, 0, y), offsetOf(shaded, size, y)),
  );
}

function cacheFor({ atlas, details }: Scene, size: number, channels?: number): Map<number, Composed> {
  const caches = remembered(composedCells, atlas, () => new Map());
  const key = [details.theme, size, channels, atlas.skin && details.floorTile].join();
  return remembered(caches, key, () => new Map());
}

function columnsThatDiffer(cells: Row, others?: Row): number[] {
  const columns: number[] = [];
  for (let x = 0; x < cells.length; x++) if (cells[x] !== others?.[x]) columns.push(x);
  return columns;
}

/** Writes the last of the rows. Most of it is as it was when the sheets last started over, and long copies are the quickest. */
function copyRow(target: Canvas, rows: readonly Row[], period: number): void {
  const { pixels } = target;
  const [row, cells] = [rows.length - 1, rows[rows.length - 1]];
  const size = target.width / cells.length;
  const [length, stride] = [offsetOf(target, size, 0), offsetOf(target, 0, 1)];
  // A wall may run through the nearer one.
  const { like, columns } = [row - period, row - 2 * period]
    .map((like) => ({ like, columns: columnsThatDiffer(cells, like < 0 ? undefined : rows[like]) }))
    .reduce((best, other) => (other.columns.length < best.columns.length ? other : best));
  for (let y = 0; y < size; y++) {
    const [to, from] = [(row * size + y) * stride, (like * size + y) * stride];
    if (like >= 0) pixels.copyWithin(to, from, from + cells.length * length);
    for (const x of columns) pixels.set(cells[x][y], to + x * length);
  }
}

/** Tells whether a column and row hold the theme's wall. Everything outside the map does. */
export function masonryOf({ level }: Scene): (x: number, y: number) => boolean {
  const { width, height, tiles } = level;
  const masonry = level.registry.tiles.map(isMasonry);
  return (x, y) => x < 0 || y < 0 || x >= width || y >= height || masonry[tiles[y * width + x]];
}

/** After how many cells all the sheets have repeated together, and the most sheets that a cell picks from. */
function variety(scene: Scene): { period: number; picks: number } {
  const sheets = (['floor', 'top', 'face'] as const).map((surface) => ownSheets(scene, surface));
  const sides = sheets.flat().flatMap(({ place }) => [place.width, place.height]);
  const cells = sides.map((side) => Math.ceil(side / ART_CELL));
  let period = SHEET_CELLS;
  while (cells.some((count) => period % count !== 0)) period += SHEET_CELLS;
  return { period, picks: Math.max(1, ...sheets.map(({ length }) => length)) };
}

export function paintGround(target: Canvas, scene: Scene, area: Area): void {
  const { level } = scene;
  const size = target.width / area.width;
  const isWall = masonryOf(scene);
  const cache = cacheFor(scene, size, target.channels);
  const { period, picks } = variety(scene);
  const floorBits = scene.atlas.skin?.shadows === false ? 0 : SHADOW_CASTERS;
  const wallBits = hasOwnWalls(scene) ? 0 : ALL_WALL;
  // The built-in wall fades into the outside. Beside any other, the outside is plain.
  const hasVoid = level.registry.outside && (wallBits === 0 || !isMasonry(level.registry.wall));
  const rows: Row[] = [];
  const onSheet = (lane: number): number => ((lane % period) + period) % period;
  /** Moves the surroundings one cell to the right, where column `x` comes into sight. */
  const slide = (around: Surroundings, x: number, y: number): Surroundings => {
    let next = around >> 4;
    for (let dy = -1; dy <= 2; dy++) if (isWall(x, y + dy)) next |= bitOf(1, dy);
    return next;
  };

  for (let y = area.y; y < area.y + area.height; y++) {
    const row = onSheet(y);
    const cells: Composed[] = [];
    let around = slide(slide(0, area.x - 1, y), area.x, y);
    for (let x = area.x; x < area.x + area.width; x++) {
      around = slide(around, x + 1, y);
      const isVoid = hasVoid && isOutside(level, cellAt(level, x, y));
      const relevant = isVoid ? ALL_WALL : around & (around & IS_WALL ? wallBits : floorBits);
      const column = onSheet(x);
      const pick = picks > 1 ? Math.floor(noise(y, x) * picks) : 0;
      const place = relevant === ALL_WALL ? 0 : (pick * period + row) * period + column;
      const kind = place * (ALL_WALL + 1) + relevant;
      let cell = cache.get(kind);
      if (!cell)
        cache.set(kind, (cell = compose(scene, relevant, { column, row, pick }, size, target.channels)));
      cells[x - area.x] = cell;
    }
    rows.push(cells);
    copyRow(target, rows, period);
  }
}
