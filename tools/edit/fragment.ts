// Text carried in a URL fragment, as `<version>.<base64url of raw deflate>.<CRC-32 in hex>`.
// The checksum comes last, so that a link which lost its end is known for what it is.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import crc32 from 'crc-32';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

const MESSAGES = {
  empty: 'This link is empty. The part after the # is missing.',
  'cut-short':
    'This link was cut short, as chat and mail programs do to long ones. Ask for the whole link, or for the file.',
  damaged: 'This link is damaged: some of its characters were changed or lost. Ask for it again.',
  newer: 'This link was made by a newer version of this site. Reload the page and try again.',
  'too-large': 'This is too large for a link. Send the file instead.',
};

/** Its message is fit to show to whoever opened the link. */
export class LinkError extends Error {
  readonly fault;

  constructor(fault: keyof typeof MESSAGES, message = MESSAGES[fault]) {
    super(message);
    this.fault = fault;
  }
}

/** Some browsers refuse an address of more than a mebibyte. */
const MAX_FRAGMENT_LENGTH = 1_000_000;

/** Deflate grows by about a thousand times at most, so this is a megabyte between checks of the limit. */
const BYTES_PER_PUSH = 1024;

/** Punctuation from the sentence around a link may follow it. */
const WHOLE = /^\d+\.([\w-]+)\.([\da-f]{8})(?![\w-])/;
/** Whatever shortened it may have added an ellipsis. */
const BEGINNING = /^\d+(\.[\w-]*(\.[\da-f]{0,7})?)?(%E2%80%A6|\W{0,3})$/;

function checksum(data: string): string {
  return (crc32.bstr(data) >>> 0).toString(16).padStart(8, '0');
}

/** Without the `#`. */
export function packFragment(version: number, text: string): string {
  const data = toBase64url(deflateSync(strToU8(text), { level: 9 }));
  if (data.length > MAX_FRAGMENT_LENGTH) throw new LinkError('too-large');
  return `${version}.${data}.${checksum(data)}`;
}

function inflateText(bytes: Uint8Array, maxBytes: number, tooLarge: string): string {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    if (size > maxBytes) throw new LinkError('too-large', tooLarge);
    chunks.push(chunk);
  });
  for (let start = 0; start < bytes.length; start += BYTES_PER_PUSH) {
    const end = start + BYTES_PER_PUSH;
    inflater.push(bytes.subarray(start, end), end >= bytes.length);
  }
  const whole = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
  return strFromU8(whole);
}

export interface FragmentFormat {
  readonly version: number;
  /** Decompression stops as soon as it passes this. */
  readonly maxBytes: number;
  /** What to say then. */
  readonly tooLarge: string;
}

/** Takes the fragment with or without its `#`. Throws only `LinkError`. */
export function unpackFragment(fragment: string, format: FragmentFormat): string {
  const body = fragment.replace(/^#/, '');
  if (body === '') throw new LinkError('empty');
  const version = Number(/^\d+(?=\.)/.exec(body)?.[0]);
  if (version > format.version) throw new LinkError('newer');
  const [, data, sum] = WHOLE.exec(body) ?? [];
  if (!data) throw new LinkError(BEGINNING.test(body) ? 'cut-short' : 'damaged');
  if (version !== format.version || sum !== checksum(data)) throw new LinkError('damaged');
  if (data.length > MAX_FRAGMENT_LENGTH) throw new LinkError('too-large');
  try {
    return inflateText(fromBase64url(data), format.maxBytes, format.tooLarge);
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}
