import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import which from 'which';
import { nearestPack } from '../../../tools/scaffold/new-level.ts';
import { tempFolder, wayout } from '../../support/cli.ts';
import { commitAll, git } from '../../support/git.ts';
import { ROOT } from '../../support/paths.ts';
import { describeWith } from '../../support/programs.ts';

const GIT_URL = 'git+https://example.org/wayout.git#v1';
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

describe('init', () => {
  test('makes a repository whose levels lint clean and are won by every hero', () => {
    const cwd = tempFolder();
    expect(wayout(['init', '--from', GIT_URL], { cwd }).status).toBe(0);
    expect(wayout(['lint', '--max-warnings', '0'], { cwd }).status).toBe(0);
    const { levels } = JSON.parse(wayout(['solve', '--hero', 'all', '--format', 'json'], { cwd }).stdout);
    expect(levels.flatMap(({ runs }) => runs.map(({ won }) => won))).toEqual(Array(10).fill(true));
    expect(readJson(cwd, 'package.json').devDependencies).toEqual({ wayout: GIT_URL });
    expect(readdirSync(join(cwd, '.github/workflows'))).toEqual(['levels.yml', 'pages.yml']);
  });

  test('overwrites nothing, and puts no levels into a pack that is there', () => {
    const cwd = tempFolder({ 'README.md': 'mine', 'package.json': '{}', 'levels/mine.txt': 'PX' });
    const { status, stdout } = wayout(['init'], { cwd });
    expect([readFileSync(join(cwd, 'README.md'), 'utf8'), readJson(cwd, 'package.json')]).toEqual([
      'mine',
      {},
    ]);
    expect([status, readdirSync(join(cwd, 'levels'))]).toEqual([0, ['mine.txt']]);
    expect(stdout).toMatch(/kept +README\.md[^]*npm install --save-dev/);
  });

  test.each([
    [GIT_URL, 'allow-git=root'],
    ['https://example.org/wayout.git', 'allow-git=root'],
    ['https://example.org/wayout.tgz', 'allow-remote=root'],
  ])('lets npm fetch %s', (from, setting) => {
    const cwd = tempFolder();
    wayout(['init', '--from', from], { cwd });
    expect(readFileSync(join(cwd, '.npmrc'), 'utf8').split('\n')).toContain(setting);
  });

  test.each([{}, { '.gitattributes': '*.png binary\n' }])(
    'keeps maps formatted in an autocrlf clone, given %j',
    (own) => {
      const [cwd, clone] = [tempFolder(own), tempFolder()];
      wayout(['init', '--from', GIT_URL], { cwd });
      commitAll(cwd);
      git(clone, 'clone', '--config', 'core.autocrlf=true', cwd, '.');
      expect(readFileSync(join(clone, 'README.md'), 'utf8')).toContain('\r\n');
      expect(wayout(['fmt', '--check'], { cwd: clone }).status).toBe(0);
    },
  );

  test('adopts the maps of a game, and leaves its other text files alone', () => {
    const map = 'WWWWW\nWP.XW\nWWWWW\n';
    const cwd = tempFolder({
      'requirements.txt': 'pygame\n',
      'levels/__init__.py': '',
      'assets/levels/manifest.json': '{"levels": [{"id": "one", "file": "one.txt"}]}',
      'assets/levels/one.txt': map,
      'assets/levels/custom/two.txt': map,
      'drafts/old.txt': map,
    });
    const { stdout } = wayout(['init', '--from', GIT_URL], { cwd });
    expect(stdout).toMatch(/The pack is assets\/levels[^]*also maps in drafts/);
    expect([readJson(cwd, 'wayout.config.json').pack, readdirSync(join(cwd, 'levels'))]).toEqual([
      'assets/levels',
      ['__init__.py'],
    ]);
    expect(readFileSync(join(cwd, 'CONTRIBUTING.md'), 'utf8')).toContain('`assets/levels/custom/`');
    expect(wayout(['lint'], { cwd }).stdout).toContain('Checked 2 maps');
  });

  test('keeps a tarball in the repository, so that CI has it too', () => {
    const cwd = tempFolder({ 'my build.tgz': 'bytes' });
    wayout(['init', 'repo', '--from', 'my build.tgz'], { cwd });
    expect(readJson(cwd, 'repo/package.json').devDependencies.wayout).toBe('file:vendor/my_build.tgz');
    expect(readFileSync(join(cwd, 'repo/vendor/my_build.tgz'), 'utf8')).toBe('bytes');
  });

  test.each(['wayout', '^1.0.0', 'gone.tgz'])('refuses --from %s, and writes nothing', (from) => {
    const cwd = tempFolder();
    expect([wayout(['init', '--from', from], { cwd }).status, readdirSync(cwd)]).toEqual([2, []]);
  });
});

describe('new', () => {
  test('adds a level that lints clean, keeping in its title what a file name cannot hold', () => {
    const cwd = tempFolder();
    expect(wayout(['new', "Zoë's cellar", '--theme', 'cellar'], { cwd }).status).toBe(0);
    expect(readJson(cwd, 'levels/custom/Zoes_cellar.json')).toEqual({
      theme: 'cellar',
      title: "Zoë's cellar",
    });
    expect(wayout(['lint', '--max-warnings', '0'], { cwd }).status).toBe(0);
  });

  test.each([
    ['.', 'levels'],
    ['levels', 'levels'],
    ['levels/custom', 'levels/custom'],
    ['pack/deep', 'pack'],
  ])('run in %s adds to %s', (folder, pack) => {
    const root = tempFolder({ 'levels/custom/a.txt': '', 'pack/manifest.json': '{"levels": []}' });
    expect(nearestPack(join(root, folder))).toBe(join(root, pack));
  });

  test.each([['VAULT'], ['../escape'], [' '], ['Rat', 'cellar']])('refuses %j', (...words) => {
    const cwd = tempFolder({ 'levels/vault.txt': 'PX' });
    expect([wayout(['new', ...words], { cwd }).status, existsSync(join(cwd, 'levels/custom'))]).toEqual([
      2,
      false,
    ]);
  });
});

describeWith('actionlint', which.sync('actionlint', { nothrow: true }), 'the workflows', () => {
  test('pass actionlint', () => {
    const files = readdirSync(join(ROOT, '.github/workflows')).map((name) => `.github/workflows/${name}`);
    expect(spawnSync('actionlint', files, { cwd: ROOT, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: '',
    });
  });
});
