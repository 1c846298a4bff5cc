import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMap, readLevel } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, createRegistry } from '../../../game/level/registry.ts';
import { factsOf } from '../../../tools/lint/facts.ts';
import { formatMap } from '../../../tools/lint/format.ts';

const format = (text: string, numberPairs = false) => formatMap(parseMap(text), { numberPairs });

const token = fc.constantFrom(...'WW....PXKBLLYGGGT', 'L1', 'G1', 'Y4', 'G4', 'G7', 'M12', 'T0', 'T99', 'W3');
const row = fc
  .tuple(
    fc.array(token, { maxLength: 9 }),
    fc.constantFrom('', ' ', '\t'),
    fc.constantFrom('\n', '\r\n', ' \n'),
  )
  .map(([tokens, gap, end]) => ['W', ...tokens, 'W'].join(/\d/.test(tokens.join()) ? gap || ' ' : gap) + end);
const anyMap = fc.array(row, { minLength: 1, maxLength: 8 }).map((rows) => `WWWW\n${rows.join('')}WWWW`);

test('formatting is idempotent and never changes what a map means', () => {
  fc.assert(
    fc.property(anyMap, fc.boolean(), (text, numberPairs) => {
      // `W W` among rows such as `WWW` has a space for floor.
      fc.pre(!/^W\sW\s*$/m.test(text));
      const formatted = format(text, numberPairs).text!;
      expect(format(formatted, numberPairs).text).toBe(formatted);
      const [before, after] = [readLevel(text), readLevel(formatted)];
      expect(factsOf(after, { id: '' })).toEqual(factsOf(before, { id: '' }));
      expect(after.tiles).toEqual(before.tiles);
      if (!numberPairs) expect(formatted.match(/\D\d+/g)).toEqual(text.match(/\D\d+/g));
    }),
    { numRuns: 300 },
  );
});

test('aligns columns, and keeps a dense map dense', () => {
  expect(format('WWWW\r\nW T12 . W\r\n\r\nWWWW').text).toBe('W W   W W\nW T12 . W\nW W   W W\n');
  expect(format(' WWWW\r\n WPXW\r\n WW').text).toBe('WWWW\nWPXW\nWWWW\n');
});

test('numbers pairs from 2, around the numbers in use', () => {
  expect(format('W L G L3 . G3 Y G W', true).text).toBe('W L2 G2 L3 . G3 Y4 G4 W\n');
});

test('says which pairs it could not number', () => {
  const result = format(`W${'LG..'.repeat(10)}LW`, true);
  expect(result.text?.match(/L\d?/g)).toEqual([...[...'234567891'].map((pair) => `L${pair}`), 'L', 'L']);
  expect(result).toMatchObject({ outOfNumbers: [37], unpaired: [41] });
});

test('leaves the shape of an indented map with its own tiles alone', () => {
  const registry = createRegistry({ ...BUILT_IN_REGISTRY.data, desktop: false });
  expect(formatMap(parseMap('  WWW\nWWWPW\nWX..W\nWWWWW', registry))).toMatchObject({
    refusal: expect.stringContaining('indented'),
  });
});

test.each(['My level\nWPXW', 'WPxW', 'W,P,X,W', 'WP?XW', 'W P T1234567 X W', ''])(
  'leaves %j alone',
  (text) => {
    expect(format(text)).toMatchObject({ refusal: expect.any(String) });
  },
);
