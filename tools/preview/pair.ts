import { MAX_PICTURE_SIDE } from './preview.ts';
import { BACKGROUND, openImage, toPng } from './raster.ts';

const GAP = 16;

/** Two PNGs as one, level at the top. If they are too wide for that, both shrink alike. */
export async function sideBySide(left: Uint8Array, right: Uint8Array): Promise<Buffer> {
  const images = await Promise.all([openImage(left), openImage(right)]);
  const sizes = await Promise.all(images.map((image) => image.metadata()));
  const scale = Math.min(1, (MAX_PICTURE_SIDE - GAP) / (sizes[0].width + sizes[1].width));
  const [first, second] = sizes.map(({ width, height }) => ({
    width: Math.max(1, Math.floor(width * scale)),
    height: Math.max(1, Math.floor(height * scale)),
  }));
  const input = await toPng(images[1].resize({ ...second, fit: 'fill' }));
  const room = { right: GAP + second.width, bottom: Math.max(0, second.height - first.height) };
  const pair = images[0].resize({ ...first, fit: 'fill' }).extend({ ...room, background: BACKGROUND });
  return toPng(pair.composite([{ input, left: first.width + GAP, top: 0 }]));
}
