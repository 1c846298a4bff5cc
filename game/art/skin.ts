// A pack's own pictures. They take the place of frames only when drawn, so layout never depends on them.
import type { Rect, Rgb } from './bitmap.ts';

/** Pixels of the atlas, and where they are drawn. They may be finer than art pixels. */
export interface Cut {
  readonly source: Rect;
  /** In art pixels, from the corner of the frame that this stands for. */
  readonly place: Rect;
}

/** By the name of the frame that each replaces. Several cuts are an animation, and none hides the frame. */
export type Cuts = Readonly<Record<string, readonly Cut[] | undefined>>;

export interface Skin {
  /** How many pixels to a cell show the pictures in full. */
  readonly cell: number;
  /** What `preview` draws a cell at, unless it is told. */
  readonly previewCell: number;
  readonly faces: boolean;
  readonly shadows: boolean;
  readonly light: boolean;
  readonly background: Rgb;
  /** How many cells from its own a picture reaches into. */
  readonly overhang: number;
  readonly cuts: Cuts;
  readonly themes: Readonly<Record<string, Cuts | undefined>>;
}

/** A unit's picture for standing still, where that is not the first of its walk. */
export const standingFrame = (frame: string): string => `${frame}/stand`;

/** The picture that a manifest's `floor_tile` or `wall_tile` names. */
export const groundFrame = (name: string): string => `ground/${name}`;

/** The sides on which a wall has another, by a bit for each of north, east, south and west. */
export const WALL_SIDES = Array.from(
  { length: 16 },
  (_, bits) => [...'nesw'].filter((_side, index) => bits & (1 << index)).join('') || 'none',
);
