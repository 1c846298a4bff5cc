import { readFileSync, statSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../../game/level/limits.ts';
import { decodeText, type DecodedText } from '../lint/decode.ts';
import { UserError } from './errors.ts';
import { displayPath } from './paths.ts';

export const NO_TEXT: DecodedText = { text: '', encoding: 'utf-8' };

/** Null, without reading it, for a file past the size limit. */
export function readTextFile(path: string): DecodedText | null {
  const stats = statSync(path);
  if (!stats.isFile()) throw new UserError(`${displayPath(path)}: not a regular file`);
  return stats.size > MAX_FILE_BYTES ? null : decodeText(readFileSync(path));
}
