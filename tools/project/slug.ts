import crc32 from 'crc-32';

/** Anything that a file system, a URL or a terminal could take for more than a name. */
const UNSAFE = /[^\w .,()'!+@\u00a1-\u{10ffff}-]|^[. ]|[. ]$|\.(?=\.)/gu;
const UNSAFE_BEYOND_ASCII = /[\p{C}\p{Z}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i;

/** File names end at 255 bytes, and room must be left for a suffix. */
const MOST_BYTES = 200;
const KEPT_OF_LONG_NAME = 45;

/** A level's id as a file name. Ordinary ids stay as they are. In a URL, percent-encode it. */
export function slugOf(id: string): string {
  const slug = id
    .replace(UNSAFE, '_')
    .replace(/[^ -~]+/gu, (run) => run.replace(UNSAFE_BEYOND_ASCII, '_'))
    .replace(WINDOWS_DEVICE, '$1_')
    // The gallery's own page lies beside the levels' folders.
    .replace(/^(index)\.(html)$/i, '$1_$2');
  if (new TextEncoder().encode(slug).length <= MOST_BYTES) return slug || '_';
  return `${[...slug].slice(0, KEPT_OF_LONG_NAME).join('')}_${(crc32.str(id) >>> 0).toString(16)}`;
}

/** Equal for two slugs that some file system takes for the same name. */
export function collisionKey(slug: string): string {
  return slug.normalize().toLowerCase();
}
