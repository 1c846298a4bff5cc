import { fromBase64 } from '@exodus/bytes/base64.js';
import { Gunzip, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { quoted } from '../../../game/level/words.ts';
import type { TiledData } from '../../../schema/generated/tiled-map.js';
import { TiledError } from './error.ts';

interface Decompressor {
  push(bytes: Uint8Array, isLast: boolean): void;
}

const DECOMPRESSORS = new Map<string, new (onData: (bytes: Uint8Array) => void) => Decompressor>([
  ['zlib', Unzlib],
  ['gzip', Gunzip],
  ['zstd', Unzstd],
]);

/** Small, so that data which swells past the layer's size is stopped early. */
const BYTES_PER_PUSH = 1024;
const BYTES_PER_TILE = 4;

function decompress(bytes: Uint8Array, compression: string, size: number): Uint8Array {
  const Method = DECOMPRESSORS.get(compression);
  if (!Method)
    throw new TiledError(
      `is compressed with ${quoted(compression)}, which cannot be read. Choose CSV or zlib`,
    );
  const whole = new Uint8Array(size);
  let filled = 0;
  const stream = new Method((part) => {
    if (filled + part.length > size) throw new TiledError('holds more tiles than the map has cells');
    whole.set(part, filled);
    filled += part.length;
  });
  for (let start = 0; start < bytes.length; start += BYTES_PER_PUSH) {
    stream.push(bytes.subarray(start, start + BYTES_PER_PUSH), start + BYTES_PER_PUSH >= bytes.length);
  }
  return whole.subarray(0, filled);
}

function decode(base64: string, compression: string, count: number): Uint32Array {
  try {
    const packed = fromBase64(base64.replace(/\s/g, ''));
    const bytes = compression ? decompress(packed, compression, count * BYTES_PER_TILE) : packed;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return new Uint32Array(Math.floor(bytes.length / BYTES_PER_TILE)).map((_, index) =>
      view.getUint32(index * BYTES_PER_TILE, true),
    );
  } catch (error) {
    throw error instanceof TiledError ? error : new TiledError('holds damaged data');
  }
}

/** A layer's tile numbers. The messages of its errors continue "The layer …". */
export function tileNumbersOf(data: TiledData, compression: string, count: number): ArrayLike<number> {
  const numbers = typeof data === 'string' ? decode(data, compression, count) : data;
  if (numbers.length !== count) throw new TiledError(`holds ${numbers.length} tiles for ${count} cells`);
  return numbers;
}
