// What a reader of the atlas must know of it. This file brings no pixel data with it.
import type { Bitmap, Rect, Rgb } from './bitmap.ts';
import { PALETTE } from './palette.ts';
import type { Skin } from './skin.ts';

/** Art pixels to a cell. */
export const ART_CELL = 16;

/** What deep wall fades to, and so the background of every picture. */
export const VOID: Rgb = PALETTE.k;

/** How much of a wall's cell is its front face. The rest is its top. */
export const FACE_HEIGHT = 10;
export const FACE_TOP = ART_CELL - FACE_HEIGHT;

/** Floors and walls are cut from sheets that repeat after this many cells. */
export const SHEET_CELLS = 6;

/** How many cracks, tufts and the like each theme scatters on its floor. */
export const FLOOR_DETAILS = 4;

export interface Atlas extends Bitmap {
  readonly frames: Readonly<Record<string, Rect>>;
  readonly skin?: Skin;
}

/** `atlas.json`, which names the parts of `atlas.pixels` and `atlas.png`. */
export interface AtlasIndex extends Omit<Atlas, 'pixels'> {
  readonly version: 1;
}

/** How many pixels to a cell show the atlas's pictures in full. */
export function cellOf({ skin }: Atlas): number {
  return skin?.cell ?? ART_CELL;
}

export function backgroundOf({ skin }: Atlas): Rgb {
  return skin?.background ?? VOID;
}

/** The frame that holds one variant of a project's own picture. */
export function ownFrame(tileIndex: number, variant: number): string {
  return `own/${tileIndex}/${variant}`;
}
