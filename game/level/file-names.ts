// What the files of a pack are called.
import crc32 from 'crc-32';
import { REPLAY_SUFFIX } from '../replay/replay.ts';

export const DEFAULT_PACK = 'levels';
export const MANIFEST_NAME = 'manifest.json';
export const CONFIG_NAME = 'wayout.config.json';
/** Where a pack usually keeps the levels that its manifest does not list. */
export const CUSTOM_FOLDER = 'custom';
/** Marks a folder that `wayout build` wrote, whose maps are copies and not levels. */
export const BUILD_RECORD_NAME = '.wayout-build.json';

export const MAP_EXTENSION = /\.txt$/i;
export const JSON_EXTENSION = /\.json$/i;

/** Whether a JSON file of this name has a job that keeps it from being a sidecar. */
export function isReservedJson(name: string): boolean {
  return [MANIFEST_NAME, CONFIG_NAME, 'package.json'].includes(name) || name.endsWith(REPLAY_SUFFIX);
}

/** Anything that a file system, a URL or a terminal could take for more than a name. */
const UNSAFE = /[^\w .,()'!+@\u00a1-\u{10ffff}-]|^[. ]|[. ]$|\.(?=\.)/gu;
const UNSAFE_BEYOND_ASCII = /[\p{C}\p{Z}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i;

/** File names end at 255 bytes, and room must be left for a suffix. */
const MOST_BYTES = 200;
const KEPT_OF_LONG_NAME = 45;

function utf8Length(text: string): number {
  return encodeURI(text).replace(/%../g, '_').length;
}

/** A level's id as a file name. Ordinary ids stay as they are. In a URL, percent-encode it. */
export function slugOf(id: string): string {
  const slug = id
    .replace(UNSAFE, '_')
    .replace(/[^ -~]+/gu, (run) => run.replace(UNSAFE_BEYOND_ASCII, '_'))
    .replace(WINDOWS_DEVICE, '$1_')
    // The gallery's own page lies beside the levels' folders.
    .replace(/^(index)\.(html)$/i, '$1_$2');
  if (slug.length <= MOST_BYTES && utf8Length(slug) <= MOST_BYTES) return slug || '_';
  const kept = [...slug.slice(0, MOST_BYTES)].slice(0, KEPT_OF_LONG_NAME).join('');
  return `${kept}_${(crc32.str(id) >>> 0).toString(16)}`;
}

/** Equal for two slugs that some file system takes for the same name. */
export function collisionKey(slug: string): string {
  return slug.normalize().toLowerCase();
}
