import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../../game/level/parse.ts';
import { repairMap } from '../../../tools/lint/fix.ts';
import { formatMap } from '../../../tools/lint/format.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import { fixMap } from '../../support/maps.ts';

const lines = (rows: string[]) => `${rows.join('\n')}\n`;
const typed = (grid: string[][], gap: string) => grid.map((row) => row.join(gap));
const gap = fc.constantFrom('', ' ');

/** A walled room with a start and an exit. */
const room = fc
  .tuple(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 1, max: 6 }))
  .chain(([width, height]) =>
    fc.array(fc.array(fc.constantFrom(...'....WTS'), { minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  )
  .map((inside) => {
    inside[0].splice(0, 3, 'P', '.', 'X');
    const wall = inside[0].map(() => 'W');
    return [wall, ...inside, wall].map((row) => ['W', ...row, 'W']);
  });

const prose = fc.constantFrom(
  'NOTES',
  'Level 1',
  'HALL',
  'by Ada, 2024',
  '# draft',
  '```',
  'Try the west wing first.',
  'W = wall',
  '-----',
  'sep=;',
  'wow',
);

function expectLeftAlone(text: string, cause: RegExp) {
  const { diagnostics } = lintMap(text);
  expect(diagnostics.map(({ message }) => message)).toContainEqual(expect.stringMatching(cause));
  expect(diagnostics.filter(({ fix }) => fix)).toEqual([]);
  expect(fixMap(text)).toBe(text);
  expect(formatMap(parseMap(text))).toMatchObject({ refusal: expect.stringMatching(cause) });
}

describe('where the picture is not the grid, lint names the cause and nothing is rewritten', () => {
  const title = fc.constantFrom('', 'My level\n');

  test('a shape that is drawn with indents', () => {
    expectLeftAlone('    WWWWW\n    WP..W\nWWWWW...W\nWX......W\nWWWWWWWWW\n', /indented/);
    fc.assert(
      fc.property(
        room,
        gap,
        title,
        fc.integer({ min: 1, max: 4 }),
        fc.nat(),
        fc.constantFrom(' ', '\t', '\u00a0'),
        (grid, gap, title, wing, seed, blank) => {
          const firstWide = 1 + (seed % (grid.length - 1));
          const rows = grid.map((row, y) => [...Array(wing).fill(y < firstWide ? blank : 'W'), ...row]);
          expectLeftAlone(title + lines(typed(rows, gap)), /indented/);
        },
      ),
    );
  });

  test('the indent comes before what follows from it', () => {
    const [first, ...rest] = lintMap('    WWWWW\n    WP..W\nWWWWW...W\nWX......W\nWWWWWWWWW\n').diagnostics;
    expect(first).toMatchObject({ rule: 'ragged-row', line: 1 });
    expect(rest.find(({ rule }) => rule === 'unbeatable')?.help).toMatch(/^Mend the layout at line 1 first/);
  });

  test('a rectangle that leans', () => {
    fc.assert(
      fc.property(room, gap, (grid, gap) =>
        expectLeftAlone(lines(typed(grid, gap).map((row, y) => ' '.repeat(y) + row)), /indented/),
      ),
    );
  });

  test('a blank in place of a cell', () => {
    fc.assert(
      fc.property(room, title, fc.nat(), (grid, title, seed) => {
        const rows = grid.with(1, grid[1].with(1 + (seed % (grid[1].length - 2)), ' '));
        expectLeftAlone(title + lines(typed(rows, ' ')), /Spaces are not cells/);
      }),
    );
  });

  test('one map below another', () => {
    fc.assert(
      fc.property(
        room,
        room,
        gap,
        fc.constantFrom('\n', '\n \n\n', '\nLevel two\n'),
        fc.boolean(),
        (first, second, gap, between, isEmpty) => {
          const below = lines(typed(second, gap));
          expectLeftAlone(
            lines(typed(first, gap)) + between + (isEmpty ? below.replace(/[PX]/g, '.') : below),
            /second map/,
          );
        },
      ),
    );
  });

  test('two maps side by side', () => {
    fc.assert(
      fc.property(room, (grid) =>
        expectLeftAlone(lines(typed(grid, ' ').map((row) => `${row}    ${row}`)), /second map/),
      ),
    );
  });

  test('two maps are one error', () => {
    const map = 'WWWWW\nWP.XW\nW...W\nWWWWW\n';
    expect(lintMap(`${map}\n${map}`).diagnostics).toMatchObject([
      { rule: 'second-map', severity: 'error', line: 6 },
    ]);
  });
});

describe('--fix', () => {
  test('accounts for every line: it is still there, or is named with its number', () => {
    fc.assert(
      fc.property(room, gap, fc.array(fc.tuple(fc.nat(), prose), { maxLength: 4 }), (grid, gap, notes) => {
        const before = typed(grid, gap);
        for (const [seed, note] of notes)
          before.splice([0, before.length, seed % before.length][seed % 3], 0, note);
        const { text, removed } = repairMap(lines(before));
        for (const { line, text } of removed) {
          expect(text).toBe(before[line - 1]);
          expect(notes.map(([, note]) => note)).toContain(text);
        }
        const kept = before.filter((_, index) => !removed.some(({ line }) => line === index + 1));
        const starts = text
          .trimEnd()
          .split('\n')
          .map((line, index) => line.slice(0, kept[index].length));
        expect(lines(starts).toUpperCase()).toBe(lines(kept).toUpperCase());
      }),
      { numRuns: 300 },
    );
  });

  test('never changes a file of prose', () => {
    expect(lintMap('NOTES\n\nAsk Bob about the key. It may be too far.\n').diagnostics).toMatchObject([
      { rule: 'empty-map' },
    ]);
    fc.assert(
      fc.property(
        fc.array(prose.filter((line) => line !== 'wow')),
        (text) => fixMap(lines(text)) === lines(text),
      ),
    );
  });

  test('removes nothing from a map without a start or an exit', () => {
    fc.assert(
      fc.property(room, gap, prose, fc.constantFrom('P', 'X'), (grid, gap, header, goal) => {
        expect(repairMap(`${header}\n${lines(typed(grid, gap)).replace(goal, '.')}`).removed).toEqual([]);
      }),
    );
  });

  test('names a note and a quotation mark by the line on which they stood', () => {
    expect(repairMap('Bob wrote:\n\n> WWWWW\n> WP.XW  the hall\n> WWWWW\n')).toEqual({
      text: '\nWWWWW\nWP.XW\nWWWWW\n',
      removed: [
        { line: 1, text: 'Bob wrote:' },
        { line: 3, text: '>' },
        { line: 4, text: '>' },
        { line: 4, text: 'the hall' },
        { line: 5, text: '>' },
      ],
    });
  });
});
