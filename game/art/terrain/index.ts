import { THEMES } from '../../level/themes.ts';
import { generate, type Bitmap } from '../bitmap.ts';
import { ART_CELL, FACE_HEIGHT, FACE_TOP, VOID } from '../frames.ts';
import { bitmapOf, cell, centred } from '../sprite.ts';
import { DETAILS } from './details.ts';
import { MATERIALS } from './materials.ts';
import { SHEET } from './patterns.ts';

const DETAIL_ALPHA = 0.42;
const SHADOW_ALPHA = 0.42;

function shadow(width: number, height: number): Bitmap {
  const offset = (at: number, size: number): number => (2 * at + 1 - size) / size;
  const inside = (x: number, y: number): boolean => offset(x, width) ** 2 + offset(y, height) ** 2 <= 1;
  return generate(width, height, (x, y) => (inside(x, y) ? VOID : undefined), SHADOW_ALPHA);
}

/** Falls below and to the right of a solid prop. It is centred on the cell, like the prop. */
function propShadow(): Bitmap {
  const inside = (x: number, y: number): boolean =>
    x >= 3 && x < 19 && y >= 10 && y + Math.abs(x - 10.5) < 26;
  return generate(20, 20, (x, y) => (inside(x, y) ? VOID : undefined), SHADOW_ALPHA);
}

/** The art that needs shades between the palette's colours, or lets the floor show through. */
export function terrainBitmaps(): Record<string, Bitmap> {
  const bitmaps: Record<string, Bitmap> = {
    'shadow/prop': propShadow(),
    'shadow/small': shadow(14, 5),
    'shadow/large': shadow(34, 9),
  };
  for (const theme of THEMES) {
    const { floor, top, face } = MATERIALS[theme]();
    bitmaps[`${theme}/floor`] = generate(SHEET, SHEET, floor);
    bitmaps[`${theme}/top`] = generate(SHEET, SHEET, top);
    bitmaps[`${theme}/face`] = generate(SHEET, FACE_HEIGHT, face);
    bitmaps[`${theme}/wall`] = generate(ART_CELL, ART_CELL, (x, y) =>
      y < FACE_TOP ? top(x, y) : face(x, y - FACE_TOP),
    );
    DETAILS[theme].forEach((detail, index) => {
      // Details are all of one size, so that a skin can give them as a strip.
      const inCell = cell(centred(detail, (ART_CELL - detail.length) >> 1));
      bitmaps[`${theme}/detail/${index}`] = bitmapOf(inCell, DETAIL_ALPHA);
    });
  }
  return bitmaps;
}
