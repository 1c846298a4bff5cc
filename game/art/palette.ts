/** The one palette. Art is written as rows of these letters; `.` is transparent. */
export const PALETTE = {
  // Neutrals, from the outline colour to white.
  k: 0x0b0a12,
  K: 0x1a1826,
  d: 0x2b2a3d,
  D: 0x434560,
  s: 0x676d89,
  S: 0x98a1b8,
  l: 0xcbd3df,
  w: 0xf7f6f0,
  // Wood, earth and skin.
  u: 0x2f1d1e,
  U: 0x52322b,
  n: 0x7f4f35,
  N: 0xb07b4a,
  t: 0xdcab75,
  T: 0xf7d9b0,
  // Blood, fire and gold.
  m: 0x611a2e,
  r: 0xa82b3b,
  R: 0xe8493f,
  o: 0xcf6a26,
  O: 0xf79b34,
  y: 0xffd95a,
  // Greens.
  e: 0x162e2b,
  E: 0x27573f,
  g: 0x459349,
  G: 0x93d65e,
  // Blues and ice.
  a: 0x172547,
  b: 0x274f8c,
  B: 0x3f8ad6,
  c: 0x7fd6ec,
  // Purples.
  v: 0x38204f,
  p: 0x6f3a9c,
  P: 0xb46ce0,
  i: 0xf58fbb,
} as const;

export type Colour = keyof typeof PALETTE;
