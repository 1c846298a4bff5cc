import { tmpdir } from 'node:os';

/** Lets Tiled's programs run with no display. */
export const TILED_ENV = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_RUNTIME_DIR: tmpdir() };
