import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPack } from '../../../tools/api/index.ts';
import { tempFolder } from '../../support/cli.ts';

test('a pack is read, linted and drawn through its config', async () => {
  const roles = { '#': 'wall', ' ': 'floor', '@': 'start', '>': 'exit' };
  const folder = tempFolder({
    'wayout.config.json': JSON.stringify({
      tiles: 'tiles.json',
      houseRules: { small: { width: { max: 5 } } },
    }),
    'tiles.json': JSON.stringify({ tiles: Object.entries(roles).map(([glyph, role]) => ({ glyph, role })) }),
    'levels/a.txt': '\n #####\n #@ >#\n #####\n',
    'levels/a.json': '{ "theme": "frost" }',
  });
  const pack = await loadPack(join(folder, 'levels'));
  const [entry] = pack.levels;
  const level = entry.parse();
  expect([0, 1, 2, 3, 6].map((x) => level.roleAt(x, 1))).toEqual([
    'outside',
    'wall',
    'start',
    'floor',
    undefined,
  ]);
  expect(level.placeAt(2, 1)).toEqual({ line: 3, column: 3, endColumn: 4 });
  expect(pack.lint()).toMatchObject([{ rule: 'small', line: 2, column: 6 }]);
  const picture = await entry.preview();
  expect(picture).toEqual(await entry.preview({ theme: 'frost' }));
  expect(picture).not.toEqual(await entry.preview({ theme: 'cellar' }));
});
