import type { Atlas, AtlasIndex } from '../art/frames.ts';
import { createCanvas } from './canvas.ts';

export interface LoadedAtlas extends Atlas {
  /** The same pixels, ready for `drawImage`. */
  readonly image: HTMLCanvasElement;
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok)
    throw new Error(`The game's art could not be loaded: ${url} answered ${response.status}.`);
  return response;
}

/** Takes the address of `atlas.json`; the picture lies beside it. */
export async function loadAtlas(framesUrl: string): Promise<LoadedAtlas> {
  const imageUrl = framesUrl.replace(/\.json$/, '.png');
  const [picture, { frames }] = await Promise.all([
    download(imageUrl).then(async (response) => createImageBitmap(await response.blob())),
    download(framesUrl).then((response): Promise<AtlasIndex> => response.json()),
  ]);
  const { width, height } = picture;
  const context = createCanvas(picture);
  context.drawImage(picture, 0, 0);
  picture.close();
  return {
    width,
    height,
    frames,
    pixels: context.getImageData(0, 0, width, height).data,
    image: context.canvas,
  };
}
