import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder, wayout } from '../../support/cli.ts';

const MAP = 'WWWWW\nWP.XW\nW...W\nWWWWW\n';
const OPEN = MAP.replace('W...W', 'W....');
const project = () =>
  tempFolder({
    'wayout.config.json': JSON.stringify({
      pack: 'maps',
      ignore: ['maps/old'],
      houseRules: { signed: { require: ['author'], severity: 'warning', message: 'Sign it.' } },
    }),
    'requirements.txt': 'pygame\n',
    'package.json': '{}',
    'maps/other.json': '[]',
    'maps/old/b.txt': OPEN,
    'maps/a.txt': OPEN,
    'maps/a.json': '{ "author": "Ada" }',
  });

test('--force-exclude keeps only the files of the pack', () => {
  const cwd = project();
  const others = ['--force-exclude', 'requirements.txt', 'package.json', 'maps/other.json', 'maps/old/b.txt'];
  expect(wayout(['fmt', ...others], { cwd })).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(wayout(['lint', '--format', 'concise', ...others], { cwd })).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  const { status, stdout } = wayout(['lint', '--format', 'concise', ...others, 'maps/a.json'], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^maps\/a\.txt:3:5\b.*\[open-border\]\n$/);
});

test('standard input stands for a file, which is not touched', () => {
  const cwd = project();
  const piped = (input: string, ...args: string[]) =>
    wayout([...args, '-', '--stdin-filename', 'maps/a.txt'], { cwd, input });
  expect(piped(MAP, 'lint', '--format', 'concise')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(piped(MAP.replace('X', 'x'), 'lint', '--fix')).toMatchObject({ status: 0, stdout: MAP });
  expect(piped(MAP.replaceAll('\n', '\r\n'), 'fmt')).toMatchObject({ status: 0, stdout: MAP });
  expect(piped('Not a map.', 'fmt')).toMatchObject({ status: 1, stdout: 'Not a map.' });
  expect(readFileSync(join(cwd, 'maps/a.txt'), 'utf8')).toBe(OPEN);
});

test('a house rule is listed, and described in SARIF', () => {
  const cwd = project();
  expect(wayout(['rules'], { cwd }).stdout).toMatch(/^signed +warning +Sign it\.$/m);
  const [{ tool, results }] = JSON.parse(
    wayout(['lint', '-', '--format', 'sarif'], { cwd, input: MAP }).stdout,
  ).runs;
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe('signed');
});
