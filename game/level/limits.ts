/** The most cells that a map may have across or down. */
export const MAX_SIDE = 1024;

/** The largest map or JSON file that is read. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
