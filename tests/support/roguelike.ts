import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';

export const ROGUELIKE = join(ROOT, 'examples/roguelike');

/** The example's config, registry and picture, to put maps of a test's own beside. */
export const roguelikeTiles = () =>
  Object.fromEntries(
    ['wayout.config.json', 'tiles.json', 'gravestones.png'].map((name) => [
      name,
      readFileSync(join(ROGUELIKE, name)),
    ]),
  );
