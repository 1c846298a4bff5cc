// What each theme is built of: its floor, the top of its walls, and their front face.
import type { Theme } from '../../level/themes.ts';
import { mix, type Rgb } from '../bitmap.ts';
import { FACE_HEIGHT, VOID } from '../frames.ts';
import { noise } from '../noise.ts';
import { PALETTE } from '../palette.ts';
import { cobbles, courses, flagstones, laid, parquet, wrap, type Relief } from './patterns.ts';
import { THEME_TONES } from './tones.ts';

type Surface = (x: number, y: number) => Rgb;

interface Material {
  readonly floor: Surface;
  readonly top: Surface;
  readonly face: Surface;
}

function surface(tone: Rgb, relief: Relief, light: Rgb = PALETTE.w): Surface {
  return (x, y) => {
    const steps = relief(x, y);
    return steps < 0 ? mix(tone, VOID, -steps * 0.13) : mix(tone, light, steps * 0.05);
  };
}

/** Flagstones, and walls of dressed stone. */
function keep(): Material {
  const { floor, wall, face } = THEME_TONES.keep;
  const blocks = laid(courses(8, 5, 4), { joint: -3.6, bevel: 2, variety: 0.7, grit: 0.08 }, FACE_HEIGHT);
  return {
    floor: surface(floor, laid(flagstones(16), { joint: -2.1, bevel: 0.9, variety: 0.4, grit: 0.05 })),
    top: surface(wall, laid(courses(8, 8, 0), { joint: -3, bevel: 3, variety: 0.8, grit: 0.08 })),
    face: surface(face, blocks),
  };
}

/** Riveted iron plates, and firebrick under copper. */
function foundry(): Material {
  const { floor, wall, face } = THEME_TONES.foundry;
  const pattern = courses(32, 16, 16);
  const plates = laid(pattern, { joint: -2.4, bevel: 0.8, variety: 0.3 });
  const deck: Relief = (x, y) => {
    const across = (x + (y & 16)) % 32;
    const down = y % 16;
    if (across === 2 || across === 28) {
      if (down === 2 || down === 11) return 2.4;
      if (down === 3 || down === 12) return -2;
    }
    const treaded = noise(pattern(x, y), 3) < 0.4 && across > 4 && across < 27 && down > 1 && down < 13;
    return plates(x, y) + (treaded && down % 3 === 1 && (across + down * 2) % 4 < 2 ? 0.9 : 0);
  };
  const copper = laid(courses(16, 16, 0), { joint: -4, bevel: 4, variety: 0.6 });
  const rivets: Relief = (x, y) =>
    x % 8 === 3 && y % 8 === 3 ? -3 : x % 8 === 3 && y % 8 === 2 ? 8 : copper(x, y);
  const bricks = laid(courses(6, 3, 3), { joint: -4, bevel: 1.5, variety: 1 }, FACE_HEIGHT);
  return {
    floor: surface(floor, deck, PALETTE.T),
    top: surface(wall, rivets, PALETTE.T),
    face: surface(face, bricks, PALETTE.O),
  };
}

/** Cobbles, and fieldstone overgrown with moss. */
function cellar(): Material {
  const { floor, wall, face } = THEME_TONES.cellar;
  const boulders = laid(cobbles(8, 6), { joint: -3.2, bevel: 3.5, variety: 0.8 });
  const stones = surface(face, laid(cobbles(8, 4), { joint: -4, bevel: 2.5, variety: 0.8 }, FACE_HEIGHT));
  const moss = (x: number): number => (noise(x >> 2, 4) < 0.36 ? 1 + noise(x >> 1, 2) * 4 : 0);
  return {
    floor: surface(floor, laid(cobbles(8, 8), { joint: -1.5, bevel: 0.6, variety: 0.3 }), PALETTE.T),
    top: surface(wall, boulders, PALETTE.T),
    face: (x, y) => (y < moss(x) ? mix(PALETTE.g, PALETTE.E, y + 1 < moss(x) ? 0.2 : 0.8) : stones(x, y)),
  };
}

/** Parquet, and panelling with a brass rail under marble. */
function archive(): Material {
  const { floor, wall, face } = THEME_TONES.archive;
  const panels = surface(face, (x, y) => {
    const across = x % 8;
    if (across === 0 || across === 7 || y < 2 || y > 6) return across === 7 ? -1 : 1;
    return across === 1 || y === 2 ? -3.5 : -1.5;
  });
  const brass = mix(PALETTE.N, PALETTE.y, 0.25);
  return {
    floor: surface(floor, laid(parquet(16, 4), { joint: -1.8, bevel: 0, variety: 0.6 }), PALETTE.t),
    top: surface(wall, laid(courses(16, 16, 0), { joint: -2.6, bevel: 5, variety: 0.4, grit: 0.08 })),
    face: (x, y) => (y === FACE_HEIGHT - 2 ? brass : panels(x, y)),
  };
}

/** Sheets of cracked ice, and ice blocks under snow. */
function frost(): Material {
  const { floor, wall, face } = THEME_TONES.frost;
  const pattern = cobbles(24, 16);
  const floes = laid(pattern, { joint: 1.3, bevel: -0.9, variety: 0.3 });
  const glints: Relief = (x, y) =>
    noise(wrap(x + y), pattern(x, y), 2) < 0.07 && noise(y >> 2, wrap(x + y)) < 0.5 ? 0.9 : floes(x, y);
  const blocks = surface(face, laid(courses(12, 5, 6), { joint: -2.6, bevel: 4, variety: 0.7 }, FACE_HEIGHT));
  const icicle = (x: number): number => (x % 3 === 0 ? 2 + noise(x, 6) * 5 : noise(x, 7) * 2.4);
  return {
    floor: surface(floor, glints, PALETTE.c),
    top: surface(wall, laid(cobbles(12, 8), { joint: -0.5, bevel: 8, variety: 0 })),
    face: (x, y) => (y < icicle(x) ? mix(PALETTE.w, PALETTE.c, y / 6) : blocks(x, y)),
  };
}

export const MATERIALS: Record<Theme, () => Material> = { keep, foundry, cellar, archive, frost };
