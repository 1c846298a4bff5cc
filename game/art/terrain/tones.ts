import type { Theme } from '../../level/themes.ts';
import { mix, type Rgb } from '../bitmap.ts';
import { PALETTE } from '../palette.ts';

const { a, b, c, d, D, e, l, m, n, N, p, r, s, S, t, u, U, v, E, g } = PALETTE;

/** The middle tone of each surface. Wall tops are far lighter than floors, so rooms read in a thumbnail. */
export const THEME_TONES: Record<Theme, { floor: Rgb; wall: Rgb; face: Rgb }> = {
  keep: { floor: mix(d, D, 0.55), wall: mix(s, S, 0.75), face: mix(D, s, 0.65) },
  foundry: { floor: mix(mix(d, D, 0.4), U, 0.38), wall: mix(N, n, 0.15), face: mix(mix(n, r, 0.45), m, 0.2) },
  cellar: {
    floor: mix(mix(E, U, 0.5), e, 0.12),
    wall: mix(mix(S, t, 0.5), g, 0.36),
    face: mix(mix(s, n, 0.45), E, 0.3),
  },
  archive: {
    floor: mix(mix(U, v, 0.36), u, 0.05),
    wall: mix(t, S, 0.4),
    face: mix(mix(p, v, 0.35), D, 0.25),
  },
  frost: { floor: mix(mix(a, b, 0.45), D, 0.22), wall: mix(l, c, 0.15), face: mix(mix(b, c, 0.42), s, 0.15) },
};
