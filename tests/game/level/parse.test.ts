import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_SIDE } from '../../../game/level/limits.ts';
import { parseMap, readLevel } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, createRegistry } from '../../../game/level/registry.ts';
import { MOST_REPORTED } from '../../../game/level/source.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { lintMap, textDiagnostics } from '../../../tools/lint/lint-map.ts';
import { fixMap } from '../../support/maps.ts';

const ROWS = ['WWWWWWWW', 'WP..G.XW', 'W...G..W', 'WL.KW..W', 'WWWWWWWW'];
const MAP = `${ROWS.join('\n')}\n`;
const divided = (separator: string) => ROWS.map((row) => [...row].join(separator));
const lines = (rows: string[]) => `${rows.join('\n')}\n`;
const SPACED = lines(divided(' '));
const withRow = (row: string, rows = ROWS) => lines(rows.with(2, row));
const spacedWithRow = (row: string) => withRow(row, divided(' '));

const found = (text: string, registry = BUILT_IN_REGISTRY) =>
  lintMap(text, { registry }).diagnostics.map(({ rule, line, column }) => `${rule} ${line}:${column}`);
const meaning = (text: string) => writeLevel(readLevel(text));

test.each([
  ['CRLF', MAP.replaceAll('\n', '\r\n')],
  ['CR', MAP.replaceAll('\n', '\r')],
  ['no last line end', MAP.trimEnd()],
  ['blank lines and indents', `\n\n${ROWS.map((row) => ` \t${row}\u00a0 `).join('\n\n')}`],
  ['tabs', lines(divided('\t'))],
  ['non-breaking spaces', lines(divided('\u00a0'))],
  ['mixed rows', withRow('W . . . G . . W')],
])('reads %s as the clean map', (_, text) => {
  expect(found(text)).toEqual([]);
  expect(meaning(text)).toBe(SPACED);
});

test.each([
  ['props outside the wall', `..T..T..\n${MAP}`],
  ['a row of one prop outside the wall', `${MAP}OOOOOOOO\n`],
  ['a border of mixed solid props', lines(ROWS.with(0, 'ROARHERO'))],
  ['a row without floor', withRow('WSSSGSSW')],
  ['a leading zero', spacedWithRow('W . . T03 G . . W')],
])('takes %s for what it is', (_, text) => {
  expect(found(text)).toEqual([]);
  expect(readLevel(text).height).toBe(text.trim().split('\n').length);
});

describe('a slip with one meaning gives one diagnostic, the right reading, and a fix', () => {
  test.each([
    ...['Level 1', 'LEVEL 1', 'Cellar', 'Basement', 'WEST WING', 'Level1']
      .concat('# Keep by Bob', '// v2', '; note', '01234567', '0 1 2 3 4 5 6 7', '========', '=== Keep ===')
      .concat('8 5', 'Der Keller (groß)', '地下室', 'Title: Keep\nAuthor: Bob\n-----')
      .map((title) => [`${title}\n${MAP}`, 'stray-text 1:1']),
    [`${MAP}\nLegend:\nW = wall\n. = floor\nP start\nX=exit\n`, 'stray-text 7:1'],
    [`${MAP}\x1a`, 'unknown-tile 6:1'],
    [lines(ROWS.with(0, 'WWWWWWWW   W = wall, P = start')), 'stray-text 1:9'],
    [lines(ROWS.map((row) => `> ${row}`)), 'stray-text 1:1'],
    [lines(divided(' ').map((row) => `>> ${row}`)), 'stray-text 1:1'],
    [[...MAP].join('\0'), 'unknown-tile 1:2'],
    [withRow('W...G..W  // the gate'), 'stray-text 3:9'],
    [withRow('W...G..W <- gate here'), 'stray-text 3:9'],
    [lines(ROWS.with(4, 'WWWWWWWW bottom wall')), 'stray-text 5:9'],
    [lines(ROWS.map((row, y) => `${y + 1} ${row}`)), 'stray-text 1:1'],
    [lines(divided(',')), 'separator 1:2'],
    [lines(divided(';')), 'separator 1:2'],
    [lines(divided(', ')), 'separator 1:2'],
    [lines(divided('","').map((row) => `"${row}"`)), 'separator 1:4'],
    [lines(['sep=;', ...divided(';')]), 'separator 2:2'],
    [lines([',,,,,,,', ...divided(','), ',,,,,,,']), 'separator 2:2'],
    [lines(divided(',').map((row) => `,${row},,`)), 'separator 1:1'],
    [withRow('W…G..W'), 'unknown-tile 3:2'],
    [withRow('W..\u200b.G..W'), 'unknown-tile 3:4'],
    [withRow('\ufeffW...G..W'), 'unknown-tile 3:1'],
    [withRow('W...G.\0.W'), 'unknown-tile 3:7'],
    [spacedWithRow('W . . . G\u200b . . W'), 'unknown-tile 3:10'],
    [withRow('W...g..W'), 'unknown-tile 3:5'],
    [MAP.replaceAll('W', 'w'), 'unknown-tile 1:1'],
    [lines(ROWS.with(4, 'WWWWWW')), 'ragged-row 5:1'],
    [lines(divided(' ').with(0, 'W W W')), 'ragged-row 1:1'],
  ])('%j', (text, diagnostic) => {
    expect(found(text)).toEqual([diagnostic]);
    expect(meaning(text)).toBe(SPACED);
    expect(parseMap(text).certain).toBe(true);
    expect([MAP, SPACED]).toContain(fixMap(text).replace(/\n+$/, '\n'));
  });

  test('a digit joins its glyph', () => {
    const text = withRow('W..M12G..W');
    expect(found(text)).toEqual(['digit-in-dense-row 3:5']);
    expect(fixMap(text)).toBe(withRow('W . . M12 G . . W'));
  });

  test('several at once are all repaired', () => {
    const text = `\`\`\`text\nMy level,,,\n${lines(divided(',').with(4, 'W,W,W')).toLowerCase()}\`\`\`\n`;
    expect(fixMap(text)).toBe(SPACED);
  });
});

describe('a slip whose meaning is open gives one diagnostic and no fix', () => {
  test.each([
    [`CELLARER\n${MAP}`, 'stray-text 1:1'],
    [lines(ROWS.toSpliced(2, 0, 'second floor')), 'stray-text 3:1'],
    [lines(ROWS.toSpliced(2, 0, '# the hall')), 'stray-text 3:1'],
    [`CELLAR\nWWXWWW\nWP...W\nW....W\nWWWWWW`, 'stray-text 1:1'],
    ...[
      'CELLAR',
      'THE MAZE',
      'HALL',
      'DOOM',
      'OOH',
      'WINDOW',
      'C E L L A R',
      'A B C D E F G H',
      'v1.0',
      'Wow!',
      '# WWWWWWWW',
      'WOW',
      'A',
      'OW',
      'W.I.P.',
      'Wow...',
    ].flatMap((title) => [
      [`${title}\n${MAP}`, 'stray-text 1:1'],
      [`${SPACED}${title}\n`, 'stray-text 6:1'],
    ]),
    [lines(divided(' ').with(0, '# # # # # # # #')), 'unknown-tile 1:1'],
    [`# # # # # # # #\n${SPACED}`, 'unknown-tile 1:1'],
    [spacedWithRow('# . . . G . . W'), 'unknown-tile 3:1'],
    [lines(ROWS.with(4, '%WWWWWWW')), 'unknown-tile 5:1'],
    [lines(divided(' ').with(0, 'W W W W W W W LG')), 'bad-token 1:15'],
    [withRow('W..T²G..W'), 'unknown-tile 3:5'],
    [spacedWithRow('W . . . G   . W'), 'ragged-row 3:11'],
    [withRow('W..,G..W'), 'unknown-tile 3:4'],
    [withRow('#...G..W'), 'unknown-tile 3:1'],
    [lines(ROWS.with(0, '########')), 'unknown-tile 1:1'],
    [lines(divided(' ').with(0, '# W W W W W W W')), 'unknown-tile 1:1'],
    [withRow('W..0G..W'), 'digit-in-dense-row 3:4'],
    [withRow('W...T3G..W'), 'digit-in-dense-row 3:6'],
    [withRow('W.. G..W'), 'space-in-dense-row 3:4'],
    [withRow('W... G..W'), 'space-in-dense-row 3:5'],
    [withRow('W   G  W'), 'space-in-dense-row 3:2'],
    [withRow('W.. T3 G..W'), 'space-in-dense-row 3:4'],
    [withRow('W,.,,.,G,.,.,W', divided(',')), 'separator 3:5'],
    [withRow('W\t.\t\t.\tG\t.\t.\tW', divided('\t')), 'separator 3:5'],
    ...['..', 'G2x', 'T²', 'L0', 'G10', '2', 'floor', `L${'9'.repeat(400)}`].map((token) => [
      spacedWithRow(`W . . ${token} G . . W`),
      'bad-token 3:7',
    ]),
    [spacedWithRow('W . .. G . . W'), 'bad-token 3:5'],
    ...['T99', 'T0', '.2', 'F2'].map((token) => [
      spacedWithRow(`W . . ${token} G . . W`),
      'variant-range 3:7',
    ]),
    [withRow('W...G...W'), 'ragged-row 3:1'],
    ['', 'empty-map 1:1'],
    ['Levels by Bob.\n\nPlease do not copy them.\n...\nThanks\n', 'empty-map 1:1'],
  ])('%j', (text, diagnostic) => {
    expect(found(text)).toEqual([diagnostic]);
    expect(fixMap(text)).toBe(text);
  });

  test.each([
    '########\n#@..+.>#\n#..k...#\n########\n',
    '  ####\n###@.###\n#   k >#\n########\n',
    '+------+\n|@....>|\n|......|\n+------+\n',
    '1111\n1001\n1021\n1111\n',
  ])("another game's map is never changed: %j", (text) => {
    expect(readLevel(text).height).toBe(4);
    expect(found(text)).toContain('unknown-tile 1:' + (text.search(/\S/) + 1));
    expect(fixMap(text)).toBe(text);
  });
});

test('columns count characters, and offsets index the string', () => {
  const text = withRow('W😀.QG..W');
  const [emoji, letter] = textDiagnostics(parseMap(text));
  expect(emoji).toMatchObject({ line: 3, column: 2, endColumn: 3, cells: [17] });
  expect(letter).toMatchObject({ line: 3, column: 4, endColumn: 5, cells: [19] });
  expect(text.slice(letter.offset, letter.endOffset)).toBe('Q');
});

test.each([
  ['#', 'Did you mean "W"'],
  ['@', 'Did you mean "P"'],
  ['Х', 'Did you mean "X"'],
  ['Ｋ', 'Did you mean "K"'],
])('suggests a tile for %s', (glyph, hint) =>
  expect(textDiagnostics(parseMap(withRow(`W..${glyph}G..W`)))[0].message).toContain(hint),
);

test("a project's glyphs are never comments, separators or case slips", () => {
  const roles = {
    '#': 'wall',
    ',': 'floor',
    ';': 'floor',
    '@': 'start',
    x: 'exit',
    X: 'spikes',
    '🔑': 'key',
  } as const;
  const registry = createRegistry({
    desktop: false,
    tiles: Object.entries(roles).map(([glyph, role]) => ({ glyph, role })),
  });
  const text = '# # # # # # #\n#,@,X;#\n#;🔑,x,#\n#######\n';
  expect(found(text, registry)).toEqual([]);
  expect(readLevel(text, registry)).toMatchObject({ width: 7, height: 4, key: 16, exit: 18 });
  expect(found(`My cave\n${text}`, registry)).toEqual(['stray-text 1:1']);
});

describe('limits', () => {
  const block = (glyph: string, width: number, height: number) => `${glyph.repeat(width)}\n`.repeat(height);

  test.each([
    ['wide', block('W', MAX_SIDE + 1, 3), 1],
    ['tall', block('W', 3, MAX_SIDE + 1), MAX_SIDE + 1],
    ['very tall', block('W', 1, 1_000_000), MAX_SIDE + 1],
    ['one endless row', 'W'.repeat(MAX_FILE_BYTES), 1],
    ['large', ' '.repeat(MAX_FILE_BYTES + 1), 1],
  ])('refuses a map that is too %s', (_, text, line) => expect(found(text)).toEqual([`too-large ${line}:1`]));

  test('a line of a million apostrophes is answered', () => {
    expect(found(`WWWW\nWWW ab${"'".repeat(1e6)}1\nWWWW\n`)).not.toEqual([]);
  });

  test('a title does not count towards the height', () => {
    expect(readLevel(`My level\n${block('W', 3, MAX_SIDE)}`).height).toBe(MAX_SIDE);
  });

  test('a flood is counted, and still fixed in full', () => {
    const text = `WWWWW\n${'W.T3.W\n'.repeat(300)}WWWWW\n`;
    const findings = textDiagnostics(parseMap(text));
    expect(findings).toHaveLength(MOST_REPORTED + 1);
    expect(findings.at(-1)?.message).toContain(`And ${300 - MOST_REPORTED - 1} more`);
    expect(textDiagnostics(parseMap(fixMap(text)))).toEqual([]);
    expect(textDiagnostics(parseMap(block('?', 200, 200)))).toMatchObject([
      { message: expect.stringContaining('39999 more') },
    ]);
  });
});

describe('under fuzzing', () => {
  const scrap = fc.constantFrom(
    ...'WW..PXLGT wk#,;"\t\n\n\r019…²😀\0\u200b\ufeff\u00a0\ud800',
    'Level',
    '```',
    '// ',
    'sep=;',
  );
  const mutated = fc
    .tuple(
      fc.constantFrom(MAP, SPACED, lines(divided(',')), ''),
      fc.array(fc.tuple(fc.nat(), scrap, fc.nat(1)), { maxLength: 12 }),
    )
    .map(([text, changes]) =>
      changes.reduce((now, [seed, piece, cut]) => {
        const at = seed % (now.length + 1);
        return now.slice(0, at) + piece + now.slice(at + cut);
      }, text),
    );

  test('every place lies in the text, and a certain reading is what the fix gives', () => {
    fc.assert(
      fc.property(mutated, (text) => {
        const { map, diagnostics } = lintMap(text);
        const typedLines = text.split(/\r\n|\r|\n/);
        for (const { line, column, endColumn, cells } of diagnostics) {
          expect(column).toBeLessThanOrEqual([...typedLines[line - 1]].length + 1);
          expect(endColumn).toBeGreaterThan(column);
          expect(cells.every((cell) => cell >= 0 && cell < map.level.tiles.length)).toBe(true);
        }
        if (!map.certain) return;
        const fixed = parseMap(fixMap(text));
        expect(fixed.exact).toBe(true);
        expect(writeLevel(fixed.level)).toBe(writeLevel(map.level));
      }),
      { numRuns: 400 },
    );
  });

  test('an exact reading is the one that the format defines', () => {
    fc.assert(
      fc.property(mutated, (text) => {
        const map = parseMap(text);
        if (!map.exact) return;
        const rows = text
          .split(/[\r\n]/)
          .map((line) => line.trim())
          .filter(Boolean);
        const cells = rows.map((row) => (/\s/.test(row) ? row.split(/\s+/) : [...row]));
        expect(map.level.height).toBe(cells.length);
        cells.forEach((row, y) =>
          row.forEach((token, x) => {
            const cell = y * map.level.width + x;
            const { offset, endOffset } = map.spanOf(cell);
            expect([text.slice(offset, endOffset), map.cellAt(offset)]).toEqual([token, cell]);
            expect(BUILT_IN_REGISTRY.tiles[map.level.tiles[cell]].glyph).toBe(token[0]);
          }),
        );
      }),
      { numRuns: 300 },
    );
  });
});

test('a long row of wall with a prop in it is a row, whatever its length', () => {
  expect(parseMap('WWWWW\nW.X.W\nWPWWW\nWWWWTWWT').level).toMatchObject({ width: 8, height: 4 });
});
