import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** What the file's byte-order mark says, or UTF-8 if it has none. */
export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16';

export interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
}

/** Stands in the text for bytes that could not be read. */
export const REPLACEMENT_CHARACTER = '\ufffd';

/** Reads UTF-8 and, by their marks, UTF-16. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = getBOMEncoding(bytes);
  return {
    text: legacyHookDecode(bytes),
    encoding: !marked ? 'utf-8' : marked === 'utf-8' ? 'utf-8-bom' : 'utf-16',
  };
}
