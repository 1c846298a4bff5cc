import type { Atlas, AtlasIndex } from '../art/frames.ts';
import { fetchFile } from '../host/fetch.ts';
import { canvasOf } from './canvas.ts';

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
  const atlas = { ...index, pixels: new Uint8ClampedArray(bytes) };
  return { ...atlas, image: canvasOf(atlas) };
}
