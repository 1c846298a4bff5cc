/** The most cells that a map may have across or down. */
export const MAX_SIDE = 1024;

/** The largest map or JSON file that is read. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const FILE_LIMIT_IN_WORDS = `${MAX_FILE_BYTES / 1024 / 1024} MiB`;

/** The most that `Grid.digits` holds. A larger number after a glyph is read as this. */
export const MAX_DIGITS = 0xffff;
