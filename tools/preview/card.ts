// The picture that a link to a level shows in a chat or a feed.
import { partOf, paste, rgbOf, type Canvas } from '../../game/art/bitmap.ts';
import { VOID } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import { THEME_TONES } from '../../game/art/terrain/tones.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { letteringOf, type Lettering } from './lettering.ts';
import { fitted, fittedGlimpse } from './preview.ts';
import { createRaster, openBitmap, toJpeg, toRaster } from './raster.ts';
import { fill } from './strokes.ts';

export const CARD_SIZE = { width: 1200, height: 630 } as const;

/** Quicker and smaller, and no loss: those who show a card scale it down. */
const COARSE_COLOUR = '4:2:0';

const BANNER_HEIGHT = 150;
const MARGIN = 48;
const ROOM = CARD_SIZE.width - 2 * MARGIN;
const TITLE_SCALES = { largest: 8, smallest: 4 };
const SUBTITLE_SCALES = { largest: 3, smallest: 3 };

export interface Caption {
  readonly title: string;
  readonly subtitle?: string;
  /** The title's colour. */
  readonly accent?: string;
  readonly hidesMap?: boolean;
}

function paintBanner(
  banner: Canvas,
  { details }: Scene,
  { accent }: Caption,
  title: Lettering,
  subtitle?: Lettering,
): void {
  fill(banner, 0, 0, banner.width, BANNER_HEIGHT, PALETTE.K);
  const middle = subtitle ? 60 : 78;
  title.write(banner, MARGIN, middle + title.scale, VOID);
  title.write(banner, MARGIN, middle, accent ? rgbOf(accent) : PALETTE.y);
  subtitle?.write(banner, MARGIN, 122, PALETTE.S);
  fill(banner, 0, 0, banner.width, 4, THEME_TONES[details.theme].wall);
}

/** Without a title, the map takes the whole card. */
export async function renderCard(scene: Scene, text: Caption): Promise<Buffer> {
  const fit = text.hidesMap ? fittedGlimpse : fitted;
  const title = await letteringOf(text.title, ROOM, TITLE_SCALES);
  if (!title) return toJpeg(await fit(scene, CARD_SIZE), COARSE_COLOUR);
  const subtitle = await letteringOf(text.subtitle ?? '', ROOM, SUBTITLE_SCALES);
  const map = await toRaster(await fit(scene, { ...CARD_SIZE, height: CARD_SIZE.height - BANNER_HEIGHT }));
  const card = createRaster(CARD_SIZE);
  paste(card, 0, 0, map);
  const banner = partOf(card, { x: 0, y: map.height, width: map.width, height: BANNER_HEIGHT });
  paintBanner(banner, scene, text, title, subtitle);
  return toJpeg(await openBitmap(card), COARSE_COLOUR);
}
