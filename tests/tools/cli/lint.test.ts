import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../../tools/cli/commands.ts';
import { tempFolder, wayout } from '../../support/cli.ts';
import { CLI } from '../../support/paths.ts';
import { correctLevels, wiringCases } from '../../support/samples.ts';
import { testWithOddNames, testWithShell, testWithSignals } from '../../support/systems.ts';

const GOOD = 'WWWWW\nWP.XW\nW...W\nWWWWW\n';
const SHORT_ROW = GOOD.replace(/W\n$/, '\n');
const LOCKED = 'WWWWWWWW\nWP.G.LXW\nW..G...W\nWWWWWWWW\n';
const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');
const shell = (script: string, cwd: string) =>
  spawnSync('sh', ['-c', script, process.execPath, CLI], { cwd, encoding: 'utf8' });

describe('lint', () => {
  test.each([
    [[], 0],
    [['short.txt'], 0],
    [['short.txt', '--max-warnings', '0'], 1],
    [['--max-warnings', 'many'], 2],
    [['--format', 'xml'], 2],
    [['empty'], 2],
    [[''], 2],
  ])('%j exits with %i', (args, status) => {
    const cwd = tempFolder({ 'levels/a.txt': GOOD, 'short.txt': SHORT_ROW, 'empty/notes.md': '' });
    expect(wayout(['lint', ...args], { cwd }).status).toBe(status);
  });

  test('shows the frame, the related places and what to do', () => {
    const { status, stdout } = wayout(['lint', 'a.txt'], { cwd: tempFolder({ 'a.txt': LOCKED }) });
    expect(status).toBe(1);
    expect(stdout).toMatchInlineSnapshot(`
      "a.txt:2:7 error The level cannot be beaten: the exit is behind the gate at 2:4, whose lever at 2:6 is behind that same gate. [unbeatable]
        1 | WWWWWWWW
        2 | WP.G.LXW
          |       ^
          |    - stays shut (2:4)
          |      - would open it (2:6)
        3 | W..G...W
        help: Move the lever at 2:6 to where the hero can get at it before the gate at 2:4.

      Checked 1 map: 1 error, 0 warnings.
      "
    `);
  });

  test('goes on after a path that cannot be read', () => {
    const { status, stdout, stderr } = wayout(['lint', 'gone.txt', 'a.txt', '--format', 'json'], {
      cwd: tempFolder({ 'a.txt': LOCKED }),
    });
    expect([status, stderr]).toEqual([2, 'error: gone.txt: no such file or directory\n']);
    expect(JSON.parse(stdout)).toMatchObject({
      version: 1,
      diagnostics: [
        { file: 'a.txt', line: 2, column: 7, endColumn: 8, rule: 'unbeatable', severity: 'error' },
      ],
    });
  });

  test('--fix prints each line that it removes, beside the JSON and not in it', () => {
    const files = { 'a.txt': `Level 1\n${GOOD}\nby Ada\n` };
    const said = 'a.txt:1: removed: Level 1\na.txt:7: removed: by Ada\n';
    expect(wayout(['lint', '--fix', '.'], { cwd: tempFolder(files) }).stdout).toContain(said);
    const { stdout, stderr } = wayout(['lint', '--fix', '--format', 'json', '.'], { cwd: tempFolder(files) });
    expect([JSON.parse(stdout).summary.fixedFiles, stderr]).toEqual([1, said]);
  });

  test('--fix repairs maps and encodings, and destroys nothing', () => {
    const latin1 = Buffer.from(GOOD.replace('...', '.é.').toLowerCase(), 'latin1');
    const readme = `Draw a map like this:\n${GOOD}`;
    const cwd = tempFolder({
      'a.txt': Buffer.from(`\ufeffLevel 1\r\n${GOOD.replace('X', 'x')}`, 'utf16le'),
      'a.json': '\ufeff{}',
      'b.txt': Buffer.from(`Mon café\n${GOOD}`, 'latin1'),
      'c.txt': latin1,
      'README.txt': readme,
    });
    expect(wayout(['lint', '--fix', '.'], { cwd }).stdout).toContain('Fixed 3 files');
    expect(['a.txt', 'a.json', 'b.txt', 'README.txt'].map((name) => read(cwd, name))).toEqual([
      GOOD,
      '{}',
      GOOD,
      readme,
    ]);
    expect(readFileSync(join(cwd, 'c.txt'))).toEqual(latin1);
  });

  testWithOddNames("keeps a stranger's text from steering a terminal or a runner", () => {
    const cwd = tempFolder({
      '::a,b%\n##[x].txt': `\x1b[2J hello ##[error] <img> | [x](y)\n${GOOD}`,
      'summary.md': '',
    });
    const env = { GITHUB_STEP_SUMMARY: join(cwd, 'summary.md'), GITHUB_WORKSPACE: cwd };
    const [pretty, github, sarif] = ['pretty', 'github', 'sarif'].map(
      (format) => wayout(['lint', '.', '--format', format], { cwd, env }).stdout,
    );
    for (const output of [pretty, github, sarif])
      expect(['\x1b', '##['].filter((text) => output.includes(text))).toEqual([]);
    expect(pretty).not.toMatch(/^\s*::/m);
    expect(github.match(/^::.*?::/gm)).toEqual([
      expect.stringMatching(
        /^::error file=%3A%3Aa%2Cb%25%0A.*,line=1,col=1,endColumn=\d+,title=stray-text::$/,
      ),
    ]);
    expect(read(cwd, 'summary.md')).toMatch(/\| error \| stray-text \| [^<[|]*hello[^<[|]* \|\n/);
    const { ruleId, locations } = JSON.parse(sarif).runs[0].results[0];
    expect([ruleId, decodeURIComponent(locations[0].physicalLocation.artifactLocation.uri)]).toEqual([
      'stray-text',
      '::a,b%\n##[x].txt',
    ]);
  });

  test('colour follows NO_COLOR', () => {
    const cwd = tempFolder({ 'a.txt': LOCKED });
    const coloured = (NO_COLOR: string) =>
      wayout(['lint', '.'], { cwd, env: { FORCE_COLOR: '1', NO_COLOR } }).stdout.includes('\x1b[');
    expect([coloured(''), coloured('1')]).toEqual([true, false]);
  });

  testWithShell('ends quietly when its pipe closes', () => {
    const cwd = tempFolder(
      Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`${index}.txt`, LOCKED])),
    );
    expect(shell('"$0" "$1" lint . | head -c 5', cwd)).toMatchObject({ stdout: '0.txt', stderr: '' });
  });
});

describe('inspect', () => {
  test('agrees with the desktop game on every sample', () => {
    const cwd = tempFolder(Object.fromEntries(wiringCases.map(({ name, text }) => [`${name}.txt`, text])));
    const { status, stdout } = wayout(
      ['inspect', '--format', 'json', '.', ...correctLevels.map(({ path }) => path)],
      { cwd },
    );
    const byFile = Object.fromEntries(
      JSON.parse(stdout).levels.map((level: { file: string }) => [level.file, level]),
    );
    expect(status).toBe(0);
    for (const { name, expect: facts } of wiringCases) expect(byFile[`${name}.txt`]).toMatchObject(facts);
    for (const { path, facts } of correctLevels)
      expect(byFile[path]).toMatchObject({ ...(facts as object), reading: 'exact' });
  });

  test('says so when it had to repair or guess', () => {
    const cwd = tempFolder({ 'a.txt': `Level 1\n${GOOD}`, 'b.txt': GOOD.replace('...', '.?.') });
    const { status, stdout, stderr } = wayout(['inspect', '.', '--format', 'json'], { cwd });
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/a.txt:1:1.*stray-text.*\nb.txt:3:3.*unknown-tile/),
    ]);
    expect(JSON.parse(stdout).levels).toMatchObject([
      { start: [1, 1], reading: 'repaired', problems: [{ rule: 'stray-text' }] },
      { reading: 'guessed', problems: [{ rule: 'unknown-tile' }] },
    ]);
  });

  test('tells the wiring and the steps', () => {
    const cwd = tempFolder({ 'a.txt': 'WWWWWWWW\nWPLG.KXW\nWWWWWWWW' });
    expect(wayout(['inspect', 'a.txt'], { cwd }).stdout).toMatch(
      /the lever at 2:3 opens the gate at 2:4[^]*1\. pull the lever.*\n.*2\. take the key.*\n.*3\. leave/,
    );
  });
});

describe('fmt', () => {
  test('--check writes nothing, and a doubtful file is left alone', () => {
    const files = { 'a.txt': GOOD.replaceAll('\n', '\r\n'), 'b.txt': `Level 1\r\n${GOOD}` };
    const cwd = tempFolder(files);
    expect([wayout(['fmt', '--check', 'a.txt'], { cwd }).status, read(cwd, 'a.txt')]).toEqual([
      1,
      files['a.txt'],
    ]);
    expect(wayout(['fmt', '.'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('b.txt:1:1: left alone'),
    });
    expect([read(cwd, 'a.txt'), read(cwd, 'b.txt')]).toEqual([GOOD, files['b.txt']]);
    expect(wayout(['fmt', '--check', 'a.txt'], { cwd }).status).toBe(0);
  });

  testWithShell('a write that is cut short leaves the map as it was', () => {
    const text = `${'W'.repeat(100)}\r\n`.repeat(100);
    const cwd = tempFolder({ 'a.txt': text });
    expect(shell('trap "" XFSZ; ulimit -f 4; "$0" "$1" fmt .', cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('a.txt could not be written'),
    });
    expect([readdirSync(cwd), read(cwd, 'a.txt')]).toEqual([['a.txt'], text]);
  });

  testWithSignals('an interrupt leaves every map whole, and nothing else', async () => {
    const typed = GOOD.replaceAll('\n', '\r\n');
    const names = Array.from({ length: 300 }, (_, index) => `${index}.txt`).sort();
    const cwd = tempFolder(Object.fromEntries(names.map((name) => [name, typed])));
    const child = spawn(process.execPath, [CLI, 'fmt', '.'], { cwd });
    child.stdout.once('data', () => child.kill('SIGINT'));
    await once(child, 'close');
    expect(readdirSync(cwd).sort()).toEqual(names);
    for (const name of names) expect([typed, GOOD]).toContain(read(cwd, name));
  });
});

test('rules explains a rule, and suggests one for a slip', () => {
  expect(wayout(['rules', 'unbeatable']).stdout).toContain('behind that same gate');
  expect(wayout(['rules', 'unbeatible'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "unbeatable"'),
  });
});

test.each(COMMANDS.map(([name]) => name))('%s --help has examples', (name) => {
  expect(wayout([name, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(`Examples:\n.*wayout ${name}`),
  });
});
