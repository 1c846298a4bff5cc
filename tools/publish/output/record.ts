// The list of files that builds have written to a folder. It may have been edited, so it is believed only
// about a plain file inside the folder whose content still has the hash that it gives.
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../files/errors.ts';
import { BUILD_RECORD_NAME } from '../../../game/level/file-names.ts';

const VERSION = 1;

/** A path is listed twice while a build replaces it, as either content may be there after an interruption. */
export type RecordedFile = readonly [path: string, hash: string];

function isRecordedFile(entry: unknown): entry is RecordedFile {
  if (!Array.isArray(entry) || typeof entry[0] !== 'string' || typeof entry[1] !== 'string') return false;
  // No hidden names: that rules out ".." and .git alike.
  return entry[0] === '.nojekyll' || entry[0].split('/').every((name) => /^[^.\\:\0][^\\:\0]*$/.test(name));
}

function parsed(text: string): { version?: unknown; files?: unknown } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export function readRecord(out: string): RecordedFile[] {
  const path = join(out, BUILD_RECORD_NAME);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  const { version, files } = parsed(stats.isFile() ? readFileSync(path, 'utf8') : '');
  if (version === VERSION && Array.isArray(files)) return files.filter(isRecordedFile);
  const cause = typeof version === 'number' && version > VERSION ? 'is from a newer wayout' : 'is damaged';
  throw new UserError(
    `${path}, the record of what earlier builds wrote, ${cause}. Empty the folder yourself, or choose another --out.`,
  );
}

export function recordText(files: readonly RecordedFile[]): string {
  const lines = [...new Set(files.map((file) => JSON.stringify(file)))].sort();
  return `{"version":${VERSION},"files":[\n${lines.join(',\n')}\n]}\n`;
}
