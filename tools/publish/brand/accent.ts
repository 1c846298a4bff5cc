// The site's accent colours links and text on its dark panels, so it has to be light enough to read there.
import { rgbOf } from '../../../game/art/bitmap.ts';

/** The lightest ground that the site sets text on: `--raised` in site/styles/tokens.css. */
const GROUND = '#1f1d2e';

/** What WCAG 2 asks of text at level AA. */
const LEAST_CONTRAST = 4.5;

const channelsOf = (colour: string): number[] => [16, 8, 0].map((shift) => (rgbOf(colour) >> shift) & 255);

function luminanceOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(colour: string): number {
  const both = [colour, GROUND].map((each) => luminanceOf(each) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

/** Brightens first, which keeps the hue and its strength, and mixes in white only where that is not enough. */
function readableLike(colour: string): string {
  let channels = channelsOf(colour);
  const written = (): string => `#${Buffer.from(channels.map(Math.round)).toString('hex')}`;
  while (contrastOf(written()) < LEAST_CONTRAST) {
    const top = Math.max(...channels);
    const canBrighten = top > 0 && top <= 254;
    channels = channels.map((value) => (canBrighten ? value + value / top : value + (255 - value) / 100));
  }
  return written();
}

export function faultOfAccent(colour: string): { message: string; help: string } | undefined {
  const contrast = contrastOf(colour);
  if (contrast >= LEAST_CONTRAST) return undefined;
  const shown = Math.floor(contrast * 10) / 10;
  return {
    message: `The accent "${colour}" is too dark to read: its contrast with the site's panels is ${shown}:1, and text needs ${LEAST_CONTRAST}:1.`,
    help: `Use a lighter colour, such as "${readableLike(colour)}".`,
  };
}
