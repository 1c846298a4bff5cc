import type { Atlas, AtlasIndex } from '../art/frames.ts';
import { fetchFile } from '../host/fetch.ts';
import { createCanvas } from './canvas.ts';

export interface LoadedAtlas extends Atlas {
  /** The same pixels, ready for `drawImage`. */
  readonly image: HTMLCanvasElement;
}

const ART = "The game's art";

function inflate({ body }: Response): Promise<ArrayBuffer> {
  return new Response(body?.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
}

/** Takes the address of `atlas.json`; `atlas.pixels` lies beside it. */
export async function loadAtlas(indexUrl: string): Promise<LoadedAtlas> {
  const [index, bytes] = await Promise.all([
    fetchFile(indexUrl, ART, (response): Promise<AtlasIndex> => response.json()),
    fetchFile(indexUrl.replace(/\.json$/, '.pixels'), ART, inflate),
  ]);
  const pixels = new Uint8ClampedArray(bytes);
  const context = createCanvas(index);
  context.putImageData(new ImageData(pixels, index.width), 0, 0);
  return { ...index, pixels, image: context.canvas };
}
