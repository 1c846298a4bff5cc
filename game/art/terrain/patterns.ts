// Ways to divide a sheet into stones, planks and plates. All of them join up at the sheet's edges.
import { ART_CELL, SHEET_CELLS } from '../frames.ts';
import { noise } from '../noise.ts';

export const SHEET = SHEET_CELLS * ART_CELL;

/** Which piece a pixel belongs to. */
type Pattern = (x: number, y: number) => number;

/** How much lighter (above 0) or darker a pixel is than its surface's middle tone, in steps. */
export type Relief = (x: number, y: number) => number;

export const wrap = (coordinate: number): number => (coordinate + SHEET) % SHEET;

/** Courses of equal pieces, each shifted against the one above. */
export function courses(length: number, height: number, shift: number): Pattern {
  return (x, y) => {
    const course = Math.floor(y / height);
    return course * SHEET + Math.floor(wrap(x + course * shift) / length);
  };
}

/** Square slabs, of which some are split in two or in four. */
export function flagstones(side: number): Pattern {
  return (x, y) => {
    const column = Math.floor(x / side);
    const row = Math.floor(y / side);
    const split = noise(column, row, 5);
    const right = split < 0.3 && x % side >= side / 2 ? 1 : 0;
    const lower = split > 0.18 && split < 0.48 && y % side >= side / 2 ? 2 : 0;
    return (row * SHEET + column) * 4 + right + lower;
  };
}

/** Squares of boards, laid across and down in turn. */
export function parquet(side: number, board: number): Pattern {
  return (x, y) => {
    const column = Math.floor(x / side);
    const row = Math.floor(y / side);
    return (row * SHEET + column) * side + Math.floor((((column + row) % 2 ? x : y) % side) / board);
  };
}

/** Uneven stones of about the given size: each pixel joins the nearest of some scattered points. */
export function cobbles(width: number, height: number): Pattern {
  const columns = SHEET / width;
  const rows = SHEET / height;
  const offsets = Array.from({ length: columns * rows * 2 }, (_, index) => 0.15 + 0.7 * noise(index, width));
  return (x, y) => {
    const across = x / width;
    const down = y / height;
    let nearest = 0;
    let least = Infinity;
    for (let row = Math.floor(down - 0.5); row <= down + 0.5; row++) {
      for (let column = Math.floor(across - 0.5); column <= across + 0.5; column++) {
        const stone = ((row + rows) % rows) * columns + ((column + columns) % columns);
        const dx = column + offsets[stone * 2] - across;
        const dy = row + offsets[stone * 2 + 1] - down;
        if (dx * dx + dy * dy >= least) continue;
        nearest = stone;
        least = dx * dx + dy * dy;
      }
    }
    return nearest;
  };
}

interface Finish {
  /** The gap along each piece's lower and right edges. */
  readonly joint: number;
  /** The light that each piece's upper edge catches. */
  readonly bevel: number;
  /** How far pieces differ from each other. */
  readonly variety: number;
  /** The share of pixels that are pitted. */
  readonly grit?: number;
}

/** Gives a pattern joints, lit edges and wear. */
export function laid(pattern: Pattern, { joint, bevel, variety, grit = 0 }: Finish, height = SHEET): Relief {
  const pieces = new Int32Array(SHEET * height);
  for (let at = 0; at < pieces.length; at++) pieces[at] = pattern(at % SHEET, Math.floor(at / SHEET));
  return (x, y) => {
    const piece = pieces[y * SHEET + x];
    if (piece !== pieces[y * SHEET + wrap(x + 1)] || piece !== pieces[((y + 1) % height) * SHEET + x])
      return joint;
    const tone = (Math.floor(noise(piece, 0) * 3) - 1) * variety;
    if (piece !== pieces[((y + height - 1) % height) * SHEET + x]) return tone + bevel;
    return noise(x >> 1, y, 1) < grit ? tone - 0.6 : tone;
  };
}
