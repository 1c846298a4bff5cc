import { expect, it } from 'vitest';
import { prove } from '../../../game/proof/proof.ts';
import { BUILT_IN_REGISTRY, createRegistry } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { starterLevel } from '../../../tools/edit/paint.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';

const ownTiles = Object.entries({ '>': 'exit', '@': 'start', _: 'floor', '#': 'wall' });
const OWN = createRegistry({ desktop: false, tiles: ownTiles.map(([glyph, role]) => ({ glyph, role })) });

it.each([
  ['the built-in tiles', BUILT_IN_REGISTRY],
  ["a project's own tiles", OWN],
])('the starter level lints clean and can be won with %s', (_, registry) => {
  const { map, diagnostics } = lintMap(writeLevel(starterLevel(registry)), { registry });
  expect(diagnostics).toEqual([]);
  expect(prove(map.level).beatable).toBe(true);
});
