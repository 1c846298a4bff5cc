import type { Texture } from 'pixi.js';
import type { Rect, Size } from '../art/bitmap.ts';
import type { Placement } from '../scene/scene.ts';
import type { Point } from '../sim/geometry.ts';
import type { Shape } from './canvas.ts';

/** Draws one picture from back to front. Places are art pixels of the map, and colours are 0xRRGGBB. */
export interface Pen {
  /** The part of the map that is on screen. */
  readonly sight: Rect;
  texture(texture: Texture, x: number, y: number, side: number): void;
  place(placement: Placement): void;
  /** A placement that has sunk this share of the way into the floor. */
  sunken(placement: Placement, share: number): void;
  /** A placement's outline, filled with one colour. */
  silhouette(placement: Placement, colour: number, alpha: number): void;
  shape(shape: Shape, middle: Point, colour: number, alpha: number, size?: Size): void;
  box(x: number, y: number, width: number, height: number, colour: number, alpha?: number): void;
  /** Brightens what has been drawn. */
  glow(middle: Point, radius: number, colour: number, alpha: number): void;
}
