import type { Theme } from '../../level/themes.ts';
import { mix, type Rgb } from '../bitmap.ts';
import { PALETTE } from '../palette.ts';

interface Tones {
  readonly floor: Rgb;
  /** The top of a wall. It is far lighter than the floor, so that rooms read in a thumbnail. */
  readonly wall: Rgb;
  readonly face: Rgb;
  /** The hue of shadows on their way to black. */
  readonly shade: Rgb;
}

const { a, b, c, d, D, e, E, g, K, l, m, n, N, o, p, r, s, S, t, u, U, v } = PALETTE;

/** The middle tone of each surface. */
export const THEME_TONES: Record<Theme, Tones> = {
  keep: {
    floor: mix(d, D, 0.55),
    wall: mix(S, l, 0.25),
    face: mix(s, S, 0.15),
    shade: mix(K, a, 0.55),
  },
  foundry: {
    floor: mix(mix(d, D, 0.55), U, 0.33),
    wall: mix(mix(N, o, 0.35), S, 0.12),
    face: mix(n, r, 0.5),
    shade: mix(mix(u, m, 0.12), K, 0.3),
  },
  cellar: {
    floor: mix(mix(E, U, 0.52), D, 0.1),
    wall: mix(mix(l, t, 0.55), g, 0.38),
    face: mix(mix(S, n, 0.55), E, 0.3),
    shade: mix(e, K, 0.35),
  },
  archive: {
    floor: mix(U, v, 0.16),
    wall: mix(t, l, 0.35),
    face: mix(p, D, 0.3),
    shade: mix(v, K, 0.55),
  },
  frost: {
    floor: mix(mix(a, b, 0.5), D, 0.22),
    wall: mix(l, c, 0.15),
    face: mix(mix(b, c, 0.48), s, 0.1),
    shade: mix(a, K, 0.1),
  },
};
