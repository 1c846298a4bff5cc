// How the walls around a cell shade it. Both functions give, for each pixel, how deep in shade it lies.
import { ART_CELL, FACE_TOP } from '../art/frames.ts';

/** Which cells near a cell are wall: one bit each for three columns, from the row above to two rows below. */
export type Surroundings = number;

export const bitOf = (dx: number, dy: number): Surroundings => 1 << ((dx + 1) * 4 + dy + 1);

export const ALL_WALL: Surroundings = 0xfff;

/** The only walls that cast a shadow on a floor. */
export const SHADOW_CASTERS = bitOf(-1, -1) | bitOf(0, -1) | bitOf(-1, 0) | bitOf(1, 0);

/** By pixels from the edge of a wall's top: an outline, a lit coping (below 0), its shadow, then the dark. */
// prettier-ignore
const TOP_SHADES = [1.4, -0.25, 0, 0, 0.1, 0.75, 0.52, 0.52, 0.52, 0.7, 0.84, 0.84, 0.84, 1.3, 1.3, 1.65];

/** A shade of 1 is the theme's own dark, and this is black. */
export const BLACK = 2;

/** By rows of a face: under the ledge, and where it meets the floor. */
const FACE_SHADES = [0.15, 0, 0, 0, 0, 0.12, 0.12, 0.12, 0.25, 1.3];

const SHADOW_FROM_ABOVE = [0.8, 0.8, 0.8, 0.8, 0.4];
const SHADOW_FROM_LEFT = [0.8, 0.8, 0.8, 0.4];
const SHADOW_FROM_RIGHT = [0.4];

function shadeEach(shade: (x: number, y: number) => number): Float32Array {
  const shades = new Float32Array(ART_CELL * ART_CELL);
  for (let at = 0; at < shades.length; at++) shades[at] = shade(at % ART_CELL, Math.floor(at / ART_CELL));
  return shades;
}

export function hasFace(around: Surroundings, dx = 0, dy = 0): boolean {
  return (around & bitOf(dx, dy + 1)) === 0;
}

/** The rectangles near a cell, in its pixels, that are not the top of a wall: floors and faces. */
function hollowsOf(around: Surroundings, faces: boolean): { left: number; top: number; bottom: number }[] {
  const hollows = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const isWall = (around & bitOf(dx, dy)) !== 0;
      if (isWall && !(faces && hasFace(around, dx, dy))) continue;
      const top = dy * ART_CELL;
      hollows.push({ left: dx * ART_CELL, top: top + (isWall ? FACE_TOP : 0), bottom: top + ART_CELL - 1 });
    }
  }
  return hollows;
}

export function wallShades(around: Surroundings, faces: boolean): Float32Array {
  const hollows = hollowsOf(around, faces);
  const faceEndsAt = (dx: number): boolean => (around & bitOf(dx, 0)) === 0;
  return shadeEach((x, y) => {
    if (y >= FACE_TOP && faces && hasFace(around)) {
      const isCorner = (x === 0 && faceEndsAt(-1)) || (x === ART_CELL - 1 && faceEndsAt(1));
      return isCorner ? TOP_SHADES[0] : FACE_SHADES[y - FACE_TOP];
    }
    let depth = ART_CELL + 1;
    for (const { left, top, bottom } of hollows) {
      depth = Math.min(depth, Math.max(left - x, x - (left + ART_CELL - 1), top - y, y - bottom));
    }
    return TOP_SHADES[depth - 1] ?? BLACK;
  });
}

/** Light falls from above and a little from the left. */
export function floorShades(around: Surroundings): Float32Array {
  const cast = (dx: number, dy: number, shade = 0): number => (around & bitOf(dx, dy) ? shade : 0);
  return shadeEach((x, y) =>
    Math.max(
      cast(0, -1, SHADOW_FROM_ABOVE[y]),
      cast(-1, 0, SHADOW_FROM_LEFT[x]),
      cast(1, 0, SHADOW_FROM_RIGHT[ART_CELL - 1 - x]),
      cast(-1, -1, Math.min(SHADOW_FROM_ABOVE[y] ?? 0, SHADOW_FROM_LEFT[x] ?? 0)),
    ),
  );
}
