import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { customDetails } from '../../../game/level/details.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { createRegistry, PUZZLE_REGISTRY } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { added, compare } from '../../../tools/diff/core/compare.ts';
import { comparePacks } from '../../../tools/diff/core/packs.ts';
import { textGrid } from '../../../tools/diff/core/text-grid.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import { generateMap } from '../../support/maps.ts';
import { wiringCases } from '../../support/samples.ts';

const ROWS = [
  'WWWWWWWWWWWWWWWW',
  'W....W....W....W',
  'W.P..G....G..X.W',
  'W....G....G....W',
  'W....W....W....W',
  'W.L..W..L.W....W',
  'WWWWWWWWWWWWWWWW',
];
const BASE = ROWS.join('\n');

const version = (text: string, stem = 'a', sidecar = {}) => ({
  text,
  encoding: 'utf-8' as const,
  name: `${stem}.txt`,
  details: customDetails(stem, sidecar),
  ...lintMap(text),
});
const said = (before: string, after: string) =>
  compare(version(before), version(after))?.changes.map(({ message }) => message);

/** BASE with cells replaced, each given as line, column and glyph. */
function edited(...cells: [number, number, string][]) {
  const rows = ROWS.map((row) => [...row]);
  for (const [line, column, glyph] of cells) rows[line - 1][column - 1] = glyph;
  return rows.map((row) => row.join('')).join('\n');
}

test.each([
  [
    edited([2, 14, 'K']),
    [
      'now needs the key, at 2:14',
      'the route now takes 19 steps and 2 triggers; it took 17 steps and 2 triggers',
    ],
  ],
  [edited([2, 2, 'T']), ['1 cell redecorated, at 2:2']],
  [edited([3, 7, 'A'], [4, 7, 'A']), ['no longer beatable', '2 cells blocked, the first at 3:7']],
  [edited([6, 3, '.'], [6, 2, 'L']), expect.arrayContaining(['the lever at 6:3 moved to 6:2'])],
  [edited([6, 3, 'Y']), expect.arrayContaining(['the plate at 6:3 was a lever'])],
  [edited([6, 9, '.']), ['no longer beatable', 'the lever at 6:9 is gone; it opened the gate at 3:11']],
  [
    edited([2, 8, 'N'], [2, 13, 'S']),
    ['now has 1 chaser; it had 0 chasers', 'now has 1 spike cell; it had 0 spike cells'],
  ],
  [edited([3, 14, '.'], [4, 14, 'X']), expect.arrayContaining(['the exit moved from 3:14 to 4:14'])],
  [
    edited([5, 11, '.']),
    [
      expect.stringContaining('walked round'),
      '1 cell cleared, at 5:11',
      expect.stringMatching(/now takes \d+ steps and 1 trigger; it took/),
    ],
  ],
  [
    edited([2, 14, 'L']),
    [
      'no longer beatable',
      'the lever at 2:14 is new, and opens the gate at 3:6',
      'the lever at 6:3 now opens the gate at 3:11; it opened the one at 3:6',
      'the lever at 6:9 now opens nothing; it opened the gate at 3:11',
    ],
  ],
])('change %# is put into words', (after, expected) => {
  expect(said(BASE, after)).toEqual(expected);
});

test('a repair is told as one, whatever the old text was', () => {
  expect(said('', BASE)).toEqual(['now beatable', 'repaired: it had 1 error']);
  expect(said(`Level 1\n${BASE}`, BASE)).toEqual(['repaired: it had 1 error']);
});

describe('a change of size', () => {
  test('by a row and a column in the middle marks only those', () => {
    const after = ROWS.toSpliced(2, 0, ROWS[1])
      .map((row) => row.slice(0, 7) + row.slice(6))
      .join('\n');
    const diff = compare(version(BASE), version(after))!;
    expect([diff.cells.before.length, diff.cells.after.length]).toEqual([0, 17 * 8 - 16 * 7]);
    expect(diff.changes.map(({ message }) => message)).toEqual([
      'now 17×8 cells; it was 16×7',
      '1 row added, at 3:1',
      '1 column added, at 1:9',
      expect.stringContaining('the route'),
    ]);
  });

  test('by rows and columns in any places leaves every old cell as it was', () => {
    const places = fc.array(fc.nat(), { maxLength: 5 });
    const widened = (rows: string[][], columns: number[]) =>
      rows.map((row) => columns.reduce((cells, at) => cells.toSpliced(at % (cells.length + 1), 0, 'W'), row));
    const turned = (rows: string[][]) => rows[0].map((_, x) => rows.map((row) => row[x]));
    fc.assert(
      fc.property(places, places, (columns, rows) => {
        const grown = turned(
          widened(
            turned(
              widened(
                ROWS.map((row) => [...row]),
                columns,
              ),
            ),
            rows,
          ),
        );
        const [small, large] = [version(BASE), version(grown.map((row) => row.join('')).join('\n'))];
        expect(compare(small, large)?.cells.before ?? []).toEqual([]);
        expect(compare(large, small)?.cells.after ?? []).toEqual([]);
      }),
    );
  });

  test('shows in the text grid as one line', () => {
    const diff = compare(version(BASE), version(ROWS.toSpliced(4, 1).join('\n')))!;
    expect(textGrid(diff).filter((line) => line[0] !== ' ')).toEqual([`-   5 ${ROWS[4]}`]);
  });
});

test('what slides within a map of the same size is told as lines added and removed', () => {
  const rows = generateMap(46, 27, 1)
    .trim()
    .split('\n')
    .map((row) => `${row} W W`);
  const [before, wall] = [rows.join('\n'), 'W '.repeat(48)];
  const after = [wall, ...rows.slice(0, -1).map((row) => `W W ${row.slice(0, -4)}`)].join('\n');
  expect(said(`${before}\n${wall}`, `${after}\n${wall}`)?.map((words) => words.split(',')[0])).toEqual([
    '1 row added',
    '1 row removed',
    '2 columns added',
    '2 columns removed',
  ]);
});

test('a wall that moves with its gate is no added line, and rewires nothing', () => {
  const after = ROWS.map((row) => row.slice(0, 5) + row[6] + row[5] + row.slice(7)).join('\n');
  expect(said(BASE, after)).toEqual([
    'the gate at 3:6 moved to 3:7',
    '3 cells blocked, the first at 2:7',
    '3 cells cleared, the first at 2:6',
  ]);
});

test('a new level is told by what it has, and by every word that it would publish', () => {
  const { changes } = added(version('WWWWWW\nWPSNXW\nWWWWWW', 'pit', { tagline: 'Mind', tags: ['a', 'b'] }));
  expect(changes.map(({ message }) => message)).toEqual([
    'beatable, in 3 steps',
    '6×3 cells, with 1 chaser and 1 spike cell',
    'title "Pit", tagline "Mind", tags "a, b", theme "keep"',
  ]);
});

test('things are called what the project calls them', () => {
  const names = { coin: 'gem', chaser: 'goose', lever: 'crank', gate: 'portcullis', key: 'amulet' };
  const tiles = PUZZLE_REGISTRY.data.tiles.map((tile) => ({ ...tile, name: names[tile.role] ?? tile.name }));
  const own = (text: string) => ({
    ...version(text),
    ...lintMap(text, { registry: createRegistry({ desktop: false, tiles }) }),
  });
  const after = own(edited([2, 2, '$'], [2, 3, '$'], [2, 8, 'N'], [2, 14, 'K'], [6, 3, 'Y']));
  expect(compare(own(BASE), after)!.changes.map(({ message }) => message)).toEqual([
    'the plate at 6:3 was a crank',
    'now needs the amulet, at 2:14',
    'now has 1 goose tile; it had 0 goose tiles',
    'now has 2 gem tiles; it had 0 gem tiles',
    expect.stringContaining('the route'),
  ]);
  expect(compare(own(BASE), own(edited([6, 9, '.'])))!.changes[1].message).toBe(
    'the crank at 6:9 is gone; it opened the portcullis at 3:11',
  );
  expect(added(after).changes[1].message).toContain('1 goose tile, 2 gem tiles and an amulet');
});

test('reformatting is told beside a change of details', () => {
  const { changes } = compare(version(BASE), version(`${BASE}\r\n`, 'a', { theme: 'frost' }))!;
  expect(changes.map(({ kind }) => kind)).toEqual(['details', 'format']);
});

test('reformatting and renumbering are told as such', () => {
  for (const { text } of wiringCases) {
    expect(compare(version(text), version(`\r\n${writeLevel(readLevel(text))}`))?.status).toBe('reformatted');
  }
  expect(said('P L G X', 'P L2 G2 X')).toEqual(['only pair numbers changed: it means the same as before']);
  expect(said(BASE, BASE)).toBeUndefined();
});

test('a typing mistake that is read as what was there is no reformatting', () => {
  expect(compare(version(BASE), version(edited([2, 2, '?'])))).toMatchObject({
    status: 'changed',
    changes: [{ message: 'now has 1 error' }],
  });
});

test('the grid marks a change of digits apart from a change of glyphs, however wide the map', () => {
  const row = (first: string, last: string) => `W ${first} ${'. '.repeat(150)}${last} W`;
  const marks = (after: string) =>
    textGrid(compare(version(`${row('T', '.')}\n${row('P', '.')}`), version(after))!).map(([mark]) => mark);
  expect(marks(`${row('T2', '.')}\n${row('P', 'X')}`)).toEqual(['!', '-', '+']);
});

test('any two different maps get words and a grid', () => {
  const map = fc.integer({ min: 1, max: 5 }).chain((width) => {
    const row = fc.array(fc.constantFrom(...'W..PXKBLYGGSNAT'), { minLength: width, maxLength: width });
    return fc
      .array(row, { minLength: 1, maxLength: 5 })
      .map((rows) => rows.map((cells) => `W${cells.join('')}W`).join('\n'));
  });
  fc.assert(
    fc.property(map, map, (before, after) => {
      fc.pre(before !== after);
      const diff = compare(version(before), version(after))!;
      expect(diff.changes.length).toBeGreaterThan(0);
      expect(
        textGrid(diff)
          .filter((line) => line[0] !== '-')
          .map((line) => line.slice(6)),
      ).toEqual(after.split('\n'));
    }),
    { numRuns: 300 },
  );
});

test('levels of a pack are known again by id, by content and by likeness', () => {
  const [one, two, three, four] = wiringCases.map(({ text }) => text);
  const { levels, unchanged } = comparePacks(
    [
      version(one, 'same'),
      version(two, 'old_name'),
      version(BASE, 'draft'),
      version(three, 'dropped'),
      version(one, 'look'),
    ],
    [
      version(one, 'same'),
      version(two, 'new_name'),
      version(edited([2, 2, 'T']), 'final'),
      version(four, 'fresh'),
      version(one, 'look', { theme: 'frost' }),
    ],
  );
  expect(levels.map(({ status, before, after }) => [status, before?.name, after?.name])).toEqual([
    ['renamed', 'old_name.txt', 'new_name.txt'],
    ['renamed', 'draft.txt', 'final.txt'],
    ['added', undefined, 'fresh.txt'],
    ['changed', 'look.txt', 'look.txt'],
    ['removed', 'dropped.txt', undefined],
  ]);
  expect([unchanged, levels[3].changes[0].message]).toEqual([1, 'theme "frost" in place of "keep"']);
});

test('says outright that a gate can be walked round, and the reverse', () => {
  const holed = edited([5, 11, '.']);
  expect(said(BASE, holed)![0]).toBe(
    'the gate at 3:11 can now be walked round; its lever is no longer needed',
  );
  expect(said(holed, BASE)![0]).toBe(
    'the gate at 3:11 can no longer be walked round; its lever is now needed',
  );
});

test('shows changes that lie far apart in a wide map', () => {
  const map = (row: string) =>
    ['W'.repeat(304), `WP${row}XW`, `W${'.'.repeat(302)}W`, 'W'.repeat(304)].join('\n');
  const lines = textGrid(compare(version(map('.'.repeat(300))), version(map(`.S${'.'.repeat(296)}N.`)))!);
  expect(lines.filter((line) => line[0] === '+').join()).toMatch(/S.*N/);
});
