// The picture that a link to a level shows in a chat or a feed.
import { createBitmap, type Bitmap } from '../../game/art/bitmap.ts';
import { VOID } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import { THEME_TONES } from '../../game/art/terrain/tones.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { LETTER_HEIGHT, printable, widthOf, write } from './font.ts';
import { fitted } from './preview.ts';
import { openBitmap, openRaster, toJpeg, toRaster } from './raster.ts';
import { fill } from './strokes.ts';

export const CARD_SIZE = { width: 1200, height: 630 } as const;

/** Quicker and smaller, and no loss: those who show a card scale it down. */
const COARSE_COLOUR = '4:2:0';

const BANNER_HEIGHT = 150;
const MARGIN = 48;
const ROOM = CARD_SIZE.width - 2 * MARGIN;
const TITLE_SCALES = { largest: 8, smallest: 4 };
const SUBTITLE_SCALE = 3;

/** Cut with dots where it would not fit. No line holds more characters than it has pixels. */
function shortened(text: string, scale: number): string {
  if (widthOf(text) * scale <= ROOM) return text;
  let kept = text.slice(0, ROOM / scale);
  while (widthOf(`${kept}...`) * scale > ROOM) kept = kept.slice(0, -1);
  return `${kept.trimEnd()}...`;
}

function paintBanner({ details }: Scene, title: string, subtitle: string): Bitmap {
  const banner = createBitmap(CARD_SIZE.width, BANNER_HEIGHT);
  fill(banner, 0, 0, banner.width, banner.height, PALETTE.K);
  fill(banner, 0, 0, banner.width, 4, THEME_TONES[details.theme].wall);
  const { largest, smallest } = TITLE_SCALES;
  const scale = Math.max(smallest, Math.min(largest, Math.floor(ROOM / widthOf(title))));
  const top = (subtitle ? 62 : 78) - Math.floor((LETTER_HEIGHT * scale) / 2);
  const line = shortened(title, scale);
  write(banner, line, MARGIN, top + scale, scale, VOID);
  write(banner, line, MARGIN, top, scale, PALETTE.y);
  write(banner, shortened(subtitle, SUBTITLE_SCALE), MARGIN, 112, SUBTITLE_SCALE, PALETTE.S);
  return banner;
}

/** A title in a script that the font lacks is left out, and the map takes its room. The link's text still has it. */
export async function renderCard(scene: Scene, text: { title: string; subtitle?: string }): Promise<Buffer> {
  const title = printable(text.title);
  if (!title) return toJpeg(await fitted(scene, CARD_SIZE), COARSE_COLOUR);
  const map = await toRaster(await fitted(scene, { ...CARD_SIZE, height: CARD_SIZE.height - BANNER_HEIGHT }));
  const banner = await toRaster(await openBitmap(paintBanner(scene, title, printable(text.subtitle ?? ''))));
  return toJpeg(
    await openRaster({ ...CARD_SIZE, bytes: Buffer.concat([map.bytes, banner.bytes]) }),
    COARSE_COLOUR,
  );
}
