import type { Colour } from '../palette.ts';

/** The colours that circuits come in, each as a light and a dark shade. */
export const INKS = {
  pink: ['i', 'r'],
  yellow: ['y', 'N'],
  cyan: ['c', 'B'],
  red: ['R', 'r'],
  green: ['G', 'g'],
  violet: ['P', 'p'],
  orange: ['O', 'o'],
  blue: ['B', 'b'],
  white: ['w', 'S'],
} as const satisfies Record<string, readonly [light: Colour, dark: Colour]>;

/** The shapes that tell circuits apart without colour. */
export const MARKS = [
  'heart',
  'ring',
  'triangle',
  'moon',
  'diamond',
  'cross',
  'bars',
  'plus',
  'hourglass',
] as const;

export type Ink = keyof typeof INKS;
export type Mark = (typeof MARKS)[number];
