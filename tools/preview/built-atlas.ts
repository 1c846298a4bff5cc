// Drawing the atlas from its source would be a quarter of the time of a small job, so the build does it once.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Atlas } from '../../game/art/frames.ts';
import { packageRoot } from '../files/package.ts';
import { writeAtomic } from '../files/write.ts';

const pathOf = (extension: string): string => join(packageRoot(), `dist/atlas.${extension}`);

export function writeBuiltAtlas({ pixels, ...layout }: Atlas): void {
  writeAtomic(pathOf('rgba'), new Uint8Array(pixels.buffer));
  writeAtomic(pathOf('json'), JSON.stringify(layout));
}

function readLayout(): Omit<Atlas, 'pixels'> {
  return JSON.parse(readFileSync(pathOf('json'), 'utf8'));
}

export function readBuiltFrames(): Atlas['frames'] {
  return readLayout().frames;
}

export function readBuiltAtlas(): Atlas {
  return { ...readLayout(), pixels: new Uint8ClampedArray(readFileSync(pathOf('rgba'))) };
}
