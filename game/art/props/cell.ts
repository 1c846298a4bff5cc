import { cell, centred, draw, ink, type Sprite } from '../sprite.ts';

/** A prop's variants by name. Maps refer to them by position, so the order must not change. */
export type Variants = Record<string, Sprite | { readonly frames: readonly Sprite[] }>;

const inMiddle = (body: Sprite): Sprite => cell(centred(body, Math.ceil((16 - body.length) / 2)));

/** A solid prop: outlined, standing on the bottom edge of its cell. */
export function solid(block: string): Sprite {
  const body = ink(block);
  return cell(centred(body, 16 - body.length));
}

/** A walk-over prop: outlined, with floor showing all round it. */
export const loose = (block: string): Sprite => inMiddle(ink(block));

/** A stain or a hatch, too flat for an outline. */
export const flat = (block: string): Sprite => inMiddle(draw(block));
