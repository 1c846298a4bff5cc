import { PALETTE } from '../palette.ts';

export interface Glow {
  /** As 0xRRGGBB. */
  readonly colour: number;
  /** In cells. */
  readonly radius: number;
}

/** By sprite, in the order of the variants in flames.ts. */
const GLOWS = new Map<string, readonly Glow[]>([
  [
    'torch',
    [
      { colour: PALETTE.O, radius: 3 },
      { colour: PALETTE.O, radius: 3.5 },
      { colour: PALETTE.y, radius: 2.5 },
      { colour: PALETTE.y, radius: 2 },
      { colour: PALETTE.y, radius: 3 },
      { colour: PALETTE.B, radius: 3 },
      { colour: PALETTE.G, radius: 2.5 },
      { colour: PALETTE.P, radius: 3 },
    ],
  ],
  ['fire', [{ colour: PALETTE.O, radius: 4 }]],
]);

/** The light that a prop casts, if any. Variants count from 1. */
export function propGlow(sprite: string, variant: number): Glow | undefined {
  return GLOWS.get(sprite)?.[variant - 1];
}
