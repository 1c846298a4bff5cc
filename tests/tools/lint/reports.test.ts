import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { parseMap } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, createRegistry } from '../../../game/level/registry.ts';
import { START_OF_FILE } from '../../../game/level/source.ts';
import { safe, safeJson } from '../../../tools/cli/output.ts';
import { formatAnnotations, sarifLog } from '../../../tools/cli/reporters/github.ts';
import { diagnosticJson } from '../../../tools/cli/reporters/brief.ts';
import { formatMeaning } from '../../../tools/cli/reporters/meaning.ts';
import { formatPretty } from '../../../tools/cli/reporters/pretty.ts';
import { factsOf } from '../../../tools/lint/facts.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import { runRules } from '../../../tools/lint/rule.ts';
import { RULES } from '../../../tools/lint/rules/index.ts';

const reportsOn = (text, options = {}) => [
  { path: 'a.txt', file: 'a.txt', text, encoding: 'utf-8' as const, ...lintMap(text, options) },
];
const pretty = (text, options = {}) => stripVTControlCharacters(formatPretty(reportsOn(text, options)));
const withProp = (glyph) =>
  createRegistry({ desktop: false, tiles: [...BUILT_IN_REGISTRY.data.tiles, { glyph, role: 'prop' }] });

test('gives the row and column only where they differ from the line and column', () => {
  const spaced = 'W W W W W\nW P Q X W\nW W W W W';
  expect(pretty(spaced)).toMatch(/^a.txt:2:5 error at row 2, column 3: "Q"/);
  expect(formatAnnotations(reportsOn(spaced))[0]).toContain('a.txt:2:5: At row 2, column 3: "Q"');
  expect(diagnosticJson('a.txt', lintMap(spaced).diagnostics[0])).toMatchObject({
    line: 2,
    column: 5,
    grid: { row: 2, column: 3 },
  });
  expect(pretty(spaced.replaceAll(' ', ''))).toMatch(/^a.txt:2:3 error "Q"/);
});

test.each(RULES.filter(({ example }) => example))(
  '$name can speak in rows and columns alone',
  ({ example = '' }) => {
    for (const { message, help, related } of lintMap(`\n\n${example}`, { places: 'grid' }).diagnostics)
      expect([message, help, ...related.map((place) => place.message)].join(' ')).not.toMatch(
        /\d:\d|line \d/i,
      );
  },
);

test.each([
  ['🌲', 2],
  ['木', 2],
  ['❤️', 2],
  ['👍🏽', 2],
  ['🧙‍♀️', 2],
  ['🇳🇴', 2],
  ['e\u0301', 1],
])('%s is one cell, and the caret allows for its %i columns', (glyph, columns) => {
  const registry = withProp(glyph);
  expect(lintMap(`WWWWWW\nWP${glyph}.XW\nWWWWWW`, { registry })).toMatchObject({
    diagnostics: [],
    map: { level: { width: 6 } },
  });
  expect(pretty(`WWWWWW\nWP${glyph}QXW\nWWWWWW`, { registry })).toContain(`| ${' '.repeat(2 + columns)}^\n`);
  const unknown = `WWWWWW\nWP${glyph}.XW\nWWWWWW`;
  expect(lintMap(unknown).diagnostics).toMatchObject([{ rule: 'unknown-tile', cells: [8] }]);
  expect(pretty(unknown)).toContain(`|   ${'^'.repeat(columns)}\n`);
});

test('an emoji is the same tile with and without its variation selector', () => {
  expect(lintMap('WWWWWW\nWP❤❤️XW\nWWWWWW', { registry: withProp('❤') }).diagnostics).toEqual([]);
});

test.each([...'\u061c\u200e\u200f\u202a\u202e\u2066\u2069'])(
  'the bidi mark %j is named, and never printed',
  (mark) => {
    const report = pretty(`WWWWW\nWP${mark}.XW\nW...W\nWWWWW`);
    expect(report).toContain('The invisible character U+');
    expect(report + safe(mark) + safeJson(mark)).not.toContain(mark);
  },
);

test('SARIF doubles braces, which would start a placeholder', () => {
  expect(
    sarifLog(reportsOn('WWWWWW\nWP{}XW\nWWWWWW')).runs[0].results?.map(({ message }) =>
      message.text?.slice(0, 4),
    ),
  ).toEqual(['"{{"', '"}}"']);
});

test('inspect counts many triggers, and a step names every gate that it opens', () => {
  const map = parseMap(['W '.repeat(16), `W P ${'Y6 '.repeat(9)}G6 . G6 X W`, 'W '.repeat(16)].join('\n'));
  const entry = { file: 'a.txt', details: { title: 'A', id: 'a', theme: 'keep' } };
  const meaning = formatMeaning(entry as never, map, factsOf(map.level, { id: 'a' }));
  expect(meaning).toContain('any of 9 pressure plates opens');
  expect(meaning).toMatch(/stand on .*, which opens the gate at 2:32 .* and the gate at 2:37/);
});

test('a desktop rule is off beside own tiles, unless the config turns it on', () => {
  const [text, registry] = ['WWWWW\nWX.PW\nWWWWW', withProp('#')];
  expect(lintMap(text, { registry }).diagnostics).toEqual([]);
  expect(lintMap(text, { registry, rules: { 'desktop-spawn': 'error' } }).diagnostics).toMatchObject([
    { rule: 'desktop-spawn', severity: 'error' },
  ]);
});

test('a rule that starts off runs once the config gives it a level', () => {
  const check = () => [{ ...START_OF_FILE, message: '', help: '' }];
  const rule = {
    name: 'new',
    severity: 'warning' as const,
    summary: '',
    explanation: '',
    startsOff: true,
    check,
  };
  expect(runRules([rule], null, { desktop: true })).toEqual([]);
  expect(runRules([rule], null, { desktop: true, levels: { new: 'error' } })).toMatchObject([
    { severity: 'error' },
  ]);
});
