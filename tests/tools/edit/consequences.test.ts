import { expect, it } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { consequencesOf } from '../../../tools/edit/consequences.ts';
import { resize } from '../../../tools/edit/resize.ts';

const map = (rows) => readLevel(rows.replaceAll('/', '\n'));
const walled = (rows) => {
  const inner = rows.split('/').map((row) => `W${row}W`);
  const edge = 'W'.repeat(inner[0].length);
  return map([edge, ...inner, edge].join('/'));
};
const told = (before, after) => consequencesOf(walled(before), { level: walled(after) }).join(' ');

it.each([
  ['P.KX', 'P..X', 'The key at row 2, column 4 is gone.'],
  ['PN..X', 'PO.NX', 'The chaser at row 2, column 3 is gone.'],
  ['PSSNX', 'P...X', 'These are gone: spikes × 2, chaser.'],
  ['P..X', '.P.X', 'The start has moved from row 2, column 2.'],
  ['P..X', 'PW.X', 'The level can no longer be won.'],
  ['PLGX/..O.', 'PLGX/....', 'There is now a way round the gate at row 2, column 4.'],
  ['PLGX/..W.', 'PLGX/..W./....', 'There is now a way round the gate at row 2, column 4.'],
  ['P.LG.LGX', 'PLLG.LGX', 'The lever at row 2, column 4 no longer opens the gate at row 2, column 5'],
])('%s to %s: %s', (before, after, sentence) => expect(told(before, after)).toContain(sentence));

it.each([
  ['P..X/....', 'P..X/.OW.'],
  ['XPNS', 'XP.NS'],
  ['PLG..X', 'PLGLGX'],
  ['PLGX/..W.', 'PLGX/..G.'],
  ['PLGX/..W.', '..W./PLGX/..W.'],
])('%s to %s means the same', (before, after) => expect(told(before, after)).toBe(''));

it('names a hole in the border', () => {
  expect(consequencesOf(map('WWWW/WPXW/WWWW'), { level: map('W.WW/WPXW/WWWW') })).toEqual([
    'The border is open at row 1, column 2.',
  ]);
});

it('follows cells that a resize moves', () => {
  const two = walled('G..L/L.G.');
  const to = (width, across) => resize(two, { width, height: 4, across, down: 'bottom' });
  expect(consequencesOf(two, to(5, 'right')).join(' ')).toContain('row 3, column 2 no longer opens');
  expect(consequencesOf(two, to(9, 'left'))).toEqual([]);
});
