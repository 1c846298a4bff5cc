import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_REGISTRY, createRegistry } from '../../../game/level/registry.ts';
import { MOST_REPORTED } from '../../../game/level/source.ts';
import { decodeText } from '../../../tools/lint/decode.ts';
import { lintMap, type LintOptions } from '../../../tools/lint/lint-map.ts';
import { gateChain } from '../../support/gate-chain.ts';
import { FIXTURES } from '../../support/paths.ts';
import { correctLevels, wiringCases } from '../../support/samples.ts';

const lint = (text: string, options?: LintOptions) => lintMap(text, options).diagnostics;
const rulesOf = (text: string, options?: LintOptions) => lint(text, options).map(({ rule }) => rule);
const only = (rule: string, ...rows: string[]) =>
  lint(rows.join('\n')).filter((found) => found.rule === rule);

const mistakes: Record<string, string[]> = JSON.parse(
  readFileSync(join(FIXTURES, 'expected-mistakes.json'), 'utf8'),
);

test.each(Object.entries(mistakes))('%s gives %j and nothing else', (name, expected) => {
  const { text, encoding } = decodeText(readFileSync(join(FIXTURES, 'mistakes', name)));
  expect(new Set(rulesOf(text, { encoding }))).toEqual(new Set(expected));
});

test.each(correctLevels)('$name is clean', ({ text }) => expect(lint(text)).toEqual([]));

test('a map that cannot be beaten always has an error that says why, and no other map is called unbeatable', () => {
  for (const { text, expect: facts } of wiringCases) {
    expect(rulesOf(text, { rules: { 'gate-without-trigger': 'off' } }).includes('unbeatable')).toBe(
      !facts.beatable,
    );
    if (!facts.beatable) expect(rulesOf(text).join()).toMatch(/unbeatable|gate-without-trigger|mixed-panel/);
  }
});

describe('unbeatable says why', () => {
  test.each([
    [
      ['WWWWWWWW', 'WP.G.LXW', 'WWWWWWWW'],
      'the exit is behind the gate at 2:4, whose lever at 2:6 is behind that same gate',
    ],
    [['WWWWWWWW', 'WXP.A.KW', 'WWWWWWWW'], 'the table at 2:5 blocks the only way to the key'],
    [['WWWWWWWW', 'WP.A..XW', 'W..O...W', 'WWWWWWWW'], 'the crate at 3:4 blocks the way to the exit'],
    [['WWWWWWWW', 'WXP.W.KW', 'WWWWWWWW'], 'the key at 2:7 is walled off from the start at 2:3'],
    [
      ['WWWWWWWWW', 'WY.OP.GXW', 'WWWWWWWWW'],
      'the crate at 2:4 blocks the only way to the pressure plate at 2:2, so the gate at 2:7 stays shut and the exit is out of reach',
    ],
    [
      ['W W W W W W W W W W W', 'W Y2 . G3 P . G2 . Y3 X W', 'W W W W W W W W W W W'],
      'the exit is behind the gate at 2:15 (row 2, column 7), whose pressure plate at 2:3 (row 2, column 2) is behind the gate at 2:8 (row 2, column 4), whose pressure plate at 2:20 (row 2, column 9) is behind the gate at 2:15 (row 2, column 7) again',
    ],
    [
      ['WWWWWWWW', 'WP.R.KXW', 'WWWWWWWW'],
      'the rubble at 2:4 blocks the only way to the exit at 2:7 and the key at 2:6',
    ],
  ])('%j', (rows, because) => {
    expect(only('unbeatable', ...rows).map(({ message }) => message)).toEqual([
      `The level cannot be beaten: ${because}.`,
    ]);
  });

  test('and does not have a trigger moved that only slipped to another gate', () => {
    expect(only('unbeatable', 'WWWWWWWWW', 'WP.G.YGXW', 'WWWWWWWWW')[0].help).toContain('a partner first');
  });

  test('with places as they are typed', () => {
    const [found] = only(
      'unbeatable',
      '',
      'My level',
      '  W W W W W W W',
      '  W P G . L X W',
      '  W W W W W W W',
    );
    expect(found).toMatchObject({
      line: 4,
      column: 13,
      related: [
        { line: 4, column: 7 },
        { line: 4, column: 11 },
      ],
    });
  });
});

describe('a loose end names its likely cause', () => {
  test('pair 1 against a bare gate', () => {
    const found = lint('W W W W W W\nW P . G X W\nW . L1 W W W\nW W W W W W');
    expect(found.map(({ rule }) => rule)).toEqual(['trigger-without-gate', 'gate-without-trigger']);
    for (const { message } of found) expect(message).toContain('Pair 1 is not the same as no number');
  });

  test('gates that touch', () => {
    const [found] = only('trigger-without-gate', 'WWWWWWWW', 'WP.LGGXW', 'W..LGG.W', 'WWWWWWWW');
    expect(found.message).toContain('the gate at 2:5 may be meant as two');
  });
});

test('an exit may lie on the edge, and a hole round a corner is one hole', () => {
  expect(rulesOf('WWWW\nWP.X\nW..W\nWWWW')).toEqual([]);
  expect(only('open-border', '..WW', '.P.W', 'W.XW', 'WWWW')).toMatchObject([{ cells: [0, 1, 4] }]);
  expect(rulesOf('WWWW..\nWP.W..\nW.XW..\nWWWW..')).toEqual([]);
});

test.each([
  ['P', 'W', 1, 1, true],
  ['P', 'W', 2, 0, false],
  ['P', 'O', 1, 1, true],
  ['N', 'W', 2, 1, true],
  ['N', 'O', 2, 1, false],
  ['N', 'W', 1, 0, false],
  ['N', 'W', 0, 1, true],
  ['N', 'O', 0, 1, false],
  ['N', 'W', 1, 2, false],
  ['B', 'W', 3, 3, true],
  ['B', 'O', 3, 3, false],
  ['B', 'O', 3, 2, true],
  ['B', 'W', 0, 1, false],
])('desktop-spawn: %s with %s at +%i,+%i is %s', (unit, solid, dx, dy, expected) => {
  const cells = Array.from({ length: 6 }, () => [...'......']);
  cells[1][1] = unit;
  cells[1 + dy][1 + dx] = solid;
  expect(only('desktop-spawn', ...cells.map((row) => row.join(''))).length > 0).toBe(expected);
});

test('the desktop rules are off for a project with its own tiles', () => {
  const registry = createRegistry({ ...BUILT_IN_REGISTRY.data, desktop: false });
  const text = 'WWWW\nWXPW\nWWWW';
  expect(rulesOf(text, { encoding: 'utf-16' })).toEqual(['desktop-encoding', 'desktop-spawn']);
  expect(rulesOf(text, { encoding: 'utf-16', registry })).toEqual([]);
});

test('a text error hides what may follow from it, unless it is not an error', () => {
  const text = 'WWWWWWW\nWP.WQXW\nW..WWWW\nWWWWWWW';
  expect(rulesOf(text)).toEqual(['unknown-tile']);
  expect(rulesOf(text, { rules: { 'unknown-tile': 'warning' } })).toEqual(['unknown-tile', 'unbeatable']);
  expect(rulesOf(text.replace('Q', 't'))).toEqual(['unknown-tile', 'unbeatable']);
});

test('thousands of gates are proved, and thousands of faults counted', () => {
  const chain = gateChain(200, 3000);
  expect(lint(chain)).toEqual([]);
  const found = lint(chain.replaceAll('L', '.'));
  expect(found).toHaveLength(MOST_REPORTED + 1);
  expect(found.at(-1)?.message).toContain(`And ${3000 - MOST_REPORTED - 1} more`);
});

describe('gates that meet only at a corner', () => {
  const rooms = (row: string) => ['WWWWWWWWWW', row, 'WLLG..G..W', 'W..W..W.XW', 'WWWWWWWWWW'];

  test.each(['WPG..G..W', 'WP..G..G..W'])('are one error, blamed on the row %s that shifted them', (row) => {
    expect(only('gate-without-trigger', ...rooms(row))).toMatchObject([
      { message: expect.stringContaining('Line 2 has the wrong length') },
    ]);
  });

  test('are named as the cause of a count that is off', () => {
    expect(only('gate-without-trigger', ...rooms('WP.G.G...W'))).toMatchObject([
      { message: expect.stringContaining('The gate at 2:6 and the gate at 3:7 meet only at a corner') },
    ]);
  });
});

test.each([
  ['WWWWW', 'stray-text'],
  ['WW.WW', 'unknown-tile'],
])('a full line of dashes above %s is %s', (border, rule) => {
  expect(lint(`-----\n${border}\nWP..W\nW...W\nWWWWW`)[0]).toMatchObject({ rule, line: 1 });
});

test.each([
  ['{\\rtf1\\ansi\n\\f0 WWWWW\\\nWP.XW\\\nWWWWW}', 'rich text'],
  ['{\n  "theme": "frost"\n}\n', 'holds JSON'],
])('%j is one mistake: it is no map', (text, cause) => {
  expect(lint(text).map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
});
