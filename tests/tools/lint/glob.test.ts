import { expect, test } from 'vitest';
import { globMatcher } from '../../../tools/lint/glob.ts';

test.each([
  ['*.txt', 'a.txt .b.txt', 'x/a.txt a.txt2'],
  ['**/a.txt', 'a.txt x/y/a.txt', 'xa.txt'],
  ['x/**', 'x x/a x/y/a', 'xy/a'],
  ['x/**/a?', 'x/a1 x/y/z/a😀 x/a1/b', 'x/a x/ya1'],
  ['{a,b/*}.txt', 'a.txt b/c.txt', 'b.txt'],
  ['m{8..10}', 'm8 m10', 'm1 m11'],
  ['[a-c][!0]', 'b1', 'd1 b0'],
  ['[old]', '[old]/a o', 'old'],
  ['x/!(keep*).txt', 'x/a.txt', 'x/keep1.txt'],
  ['+(a|bc)?(d)', 'a abcad', 'd ab'],
  ['\\(a\\)', '(a)', 'a'],
  ['a(1){', 'a(1){', 'a1'],
])('%s', (glob, yes, no) => {
  const paths = `${yes} ${no}`.split(' ');
  expect(paths.filter(globMatcher([glob]))).toEqual(yes.split(' '));
});

test('patterns that make a regular expression backtrack come to an end', () => {
  const patterns = [
    `${'*a'.repeat(100)}b`,
    '+(+(+(a|aa)))b',
    `${'{a,a}'.repeat(100)}b`,
    `${'**/'.repeat(99)}b`,
  ];
  const matches = globMatcher([...patterns, '('.repeat(2000) + ')'.repeat(2000)]);
  expect(['a'.repeat(250), 'a/'.repeat(100), `${'a'.repeat(250)}b`].map(matches)).toEqual([
    false,
    false,
    true,
  ]);
});

test('takes named classes', () => {
  const paths = ['a1.txt', 'aB.txt', 'a_.txt', 'ab.txt'];
  expect(paths.filter(globMatcher(['a[[:digit:][:upper:]].txt']))).toEqual(['a1.txt', 'aB.txt']);
  expect(paths.filter(globMatcher(['a[^[:alnum:]].txt']))).toEqual(['a_.txt']);
});
