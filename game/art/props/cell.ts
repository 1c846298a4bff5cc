import { centred, ink, stack, type Layer } from '../compose.ts';
import { draw, type Sprite } from '../sprite.ts';

const SIDE = 16;

/** A prop's variants by name. Maps refer to them by position, so the order must not change. */
export type Variants = Record<string, Sprite | { readonly frames: readonly Sprite[] }>;

/** One cell, painted back to front. */
export function cell(...layers: Layer[]): Sprite {
  return stack(SIDE, SIDE, layers);
}

/** A part centred across the cell. */
export function across(part: Sprite, top: number): Layer {
  return centred(SIDE, part, top);
}

/** A solid prop: outlined, standing on the bottom edge of its cell. */
export function solid(block: string): Sprite {
  const body = ink(block);
  return cell(across(body, SIDE - body.length));
}

/** A walk-over prop: outlined, with floor showing all round it. */
export function loose(block: string): Sprite {
  const body = ink(block);
  return cell(across(body, Math.ceil((SIDE - body.length) / 2)));
}

/** A stain or a hatch, too flat for an outline. */
export function flat(block: string): Sprite {
  const mark = draw(block);
  return cell(across(mark, Math.ceil((SIDE - mark.length) / 2)));
}
