import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInFull } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY } from '../../../game/level/registry.ts';
import { readPlain } from '../../../game/level/text/plain.ts';

const MAPS = [
  'WWWWW\nWP.XW\nW...W\nWWWWW\n',
  'W W W   W W\r\nW P T3  X W\r\nW . M12 . W\r\nW W W   W W',
  'W W W   W W W\nW P W   W X W\n',
];
const TYPED = ['', ' ', '   ', '\n', '\r', '\t', 'W', '.', 'k', '0', '2', '99', ',', 'é'];

test('the quick reader takes only maps in which the full one finds the same grid and no slip', () => {
  let taken = 0;
  const edits = fc.array(fc.tuple(fc.nat(60), fc.nat(1), fc.constantFrom(...TYPED)), { maxLength: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...MAPS), edits, (map, changes) => {
      const text = changes.reduce(
        (old, [at, cut, typed]) => old.slice(0, at) + typed + old.slice(at + cut),
        map,
      );
      const plain = readPlain(text, BUILT_IN_REGISTRY);
      if (!plain) return;
      taken++;
      const { grid, layout } = plain;
      expect(parseInFull(text, BUILT_IN_REGISTRY)).toMatchObject({ level: grid, layout, slips: [] });
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(taken).toBeGreaterThan(200);
});
