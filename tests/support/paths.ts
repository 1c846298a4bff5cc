import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const FIXTURES = join(ROOT, 'tests/fixtures');
export const CLI = join(ROOT, 'dist/wayout.js');

/** The desktop game's own levels are not ours to ship. Tests read them in place, and skip without them. */
export const REFERENCE_DATA = process.env.WAYOUT_REFERENCE_DATA ?? FIXTURES;
export const DESKTOP_LEVELS = join(REFERENCE_DATA, 'desktop-levels');
export const hasDesktopLevels = existsSync(DESKTOP_LEVELS);
