import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** `damaged` means that some bytes were not text, and U+FFFD stands in their place. */
export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16' | 'damaged';

export interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
}

export const REPLACEMENT_CHARACTER = '\ufffd';

/** Reads UTF-8 and, by their marks, UTF-16. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const text = legacyHookDecode(bytes);
  if (text.includes(REPLACEMENT_CHARACTER)) return { text, encoding: 'damaged' };
  const marked = getBOMEncoding(bytes);
  return { text, encoding: !marked ? 'utf-8' : marked === 'utf-8' ? 'utf-8-bom' : 'utf-16' };
}
