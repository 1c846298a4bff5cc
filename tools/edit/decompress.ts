// Decompression of data from strangers, which may swell to any size.

/** A streaming decompressor, as fflate and fzstd make them. */
export type Decompressor = new (onData: (bytes: Uint8Array) => void) => {
  push(bytes: Uint8Array, isLast: boolean): void;
};

/** Deflate grows by about a thousand times at most, so this is a megabyte between checks of the limit. */
const BYTES_PER_PUSH = 1024;

/** Stops with the error `tooLarge` as soon as the output passes `maxBytes`. Damaged data throws the method's own. */
export function decompress(
  Method: Decompressor,
  packed: Uint8Array,
  maxBytes: number,
  tooLarge: Error,
): Uint8Array {
  const parts: { offset: number; bytes: Uint8Array }[] = [];
  let size = 0;
  const stream = new Method((bytes) => {
    if (size + bytes.length > maxBytes) throw tooLarge;
    parts.push({ offset: size, bytes });
    size += bytes.length;
  });
  for (let start = 0; start < packed.length; start += BYTES_PER_PUSH) {
    const end = start + BYTES_PER_PUSH;
    stream.push(packed.subarray(start, end), end >= packed.length);
  }
  const whole = new Uint8Array(size);
  for (const { offset, bytes } of parts) whole.set(bytes, offset);
  return whole;
}
