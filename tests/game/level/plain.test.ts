import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInFull, parseMap } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY } from '../../../game/level/registry.ts';
import type { ParsedMap } from '../../../game/level/source.ts';
import { readPlain } from '../../../game/level/text/plain.ts';

const MAPS = [
  'WWWWW\nWP.XW\nW...W\nWWWWW\n',
  'W W W   W W\r\nW P T3  X W\r\nW . M12 . W\r\nW W W   W W',
  'W W W   W W W\nW P W   W X W\n',
];
const TYPED = ['', ' ', '   ', '\n', '\r', '\t', 'W', '.', 'k', '0', '2', '99', ',', 'é'];

const placesOf = ({ level, source, spanOf, cellAt }: ParsedMap) => ({
  spans: Array.from(level.tiles.keys(), spanOf),
  cells: Array.from({ length: source.length + 1 }, (_, offset) => cellAt(offset)),
});

test('the quick reader takes only maps in which the full one finds the same grid and places, and no slip', () => {
  const taken = new Set<string>();
  let timesTaken = 0;
  const edits = fc.array(fc.tuple(fc.nat(60), fc.nat(1), fc.constantFrom(...TYPED)), { maxLength: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...MAPS), edits, (map, changes) => {
      const text = changes.reduce(
        (old, [at, cut, typed]) => old.slice(0, at) + typed + old.slice(at + cut),
        map,
      );
      const plain = readPlain(text, BUILT_IN_REGISTRY);
      if (!plain) return;
      timesTaken++;
      if (taken.has(text)) return;
      taken.add(text);
      const { grid, layout } = plain;
      const full = parseInFull(text, BUILT_IN_REGISTRY);
      expect(full).toMatchObject({ level: grid, layout, slips: [] });
      expect(placesOf(parseMap(text))).toEqual(placesOf(full));
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(timesTaken).toBeGreaterThan(200);
  expect(taken.size).toBeGreaterThan(20);
});
