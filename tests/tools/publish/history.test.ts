import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { daysAdded } from '../../../tools/publish/levels/history.ts';
import { identityOf } from '../../../tools/publish/site/identity.ts';
import { tempFolder, writeFiles } from '../../support/cli.ts';
import { commitAll, git } from '../../support/git.ts';

afterEach(() => vi.unstubAllEnvs());

function commitOn(day, clone, files = {}) {
  writeFiles(clone, files);
  vi.stubEnv('GIT_AUTHOR_DATE', `${day}T12:00:00Z`);
  commitAll(clone);
}

const daysOf = (root, ...names) => names.map((name) => daysAdded(root)(join(root, name)));

describe('the day a map was added', () => {
  test('outlasts edits, a new name and a move of the whole pack', () => {
    const clone = tempFolder();
    commitOn('2020-01-01', clone, { 'old/A.txt': 'first' });
    commitOn('2021-02-02', clone, { 'old/A.txt': 'first\nedited', 'old/é 迷路.TXT': 'second' });
    git(clone, 'mv', 'old/A.txt', 'old/R100.txt');
    commitOn('2022-03-03', clone);
    mkdirSync(join(clone, 'assets'));
    git(clone, 'mv', 'old', 'assets/levels');
    commitOn('2023-04-04', clone);
    writeFiles(clone, { 'assets/levels/draft.txt': 'third' });
    expect(daysOf(join(clone, 'assets/levels'), 'R100.txt', 'é 迷路.TXT', 'draft.txt')).toEqual([
      '2020-01-01',
      '2021-02-02',
      undefined,
    ]);
  });

  test('is that of its merge', () => {
    const clone = tempFolder();
    commitOn('2020-01-01', clone, { 'a.txt': 'first' });
    git(clone, 'switch', '--create', 'proposal');
    commitOn('2020-02-02', clone, { 'b.txt': 'second' });
    git(clone, 'switch', 'main');
    vi.stubEnv('GIT_AUTHOR_DATE', '2020-06-06T12:00:00Z');
    git(clone, 'merge', '--no-ff', '--no-edit', 'proposal');
    expect(daysOf(clone, 'a.txt', 'b.txt')).toEqual(['2020-01-01', '2020-06-06']);
  });

  test('is not made up beyond the end of a shallow clone, outside a clone, or without git', () => {
    const [clone, shallow] = [tempFolder(), tempFolder()];
    for (const year of [2020, 2021, 2022]) commitOn(`${year}-01-01`, clone, { [`${year}.txt`]: `${year}` });
    git(shallow, 'clone', '--depth=2', pathToFileURL(clone).href, '.');
    expect(daysOf(shallow, '2020.txt', '2021.txt', '2022.txt')).toEqual([undefined, undefined, '2022-01-01']);
    expect(daysOf(tempFolder({ 'a.txt': '' }), 'a.txt')).toEqual([undefined]);
    vi.stubEnv('PATH', '');
    expect(daysOf(clone, '2022.txt')).toEqual([undefined]);
  });
});

describe('the branch that proposals start from', () => {
  beforeEach(() => {
    for (const name of ['EVENT_PATH', 'BASE_REF', 'REF_NAME', 'REF_TYPE'])
      vi.stubEnv(`GITHUB_${name}`, undefined);
  });

  const branchOf = (root, site = {}) =>
    identityOf({ root, title: '', description: '', config: { site: { repository: 'a/b', ...site } } })
      .repository.branch;

  function repositoryOn(branch) {
    const folder = tempFolder({ 'a.txt': '' });
    git(folder, 'init', '--initial-branch', branch);
    commitAll(folder);
    return folder;
  }

  test("is the remote's default, whatever is checked out", () => {
    const clone = tempFolder();
    git(clone, 'clone', repositoryOn('live/levels'), '.');
    git(clone, 'switch', '--create', 'main');
    expect(branchOf(clone)).toBe('live/levels');
  });

  test('is found in a repository that has no remote', () => {
    const folder = repositoryOn('master');
    git(folder, 'switch', '--create', 'my-work');
    expect([branchOf(folder), branchOf(repositoryOn('trunk'))]).toEqual(['master', 'trunk']);
  });

  test('comes from the config, or else from GitHub Actions', () => {
    const folder = tempFolder({ 'event.json': '{ "repository": { "default_branch": "master" } }' });
    expect(branchOf(folder)).toBe('main');
    vi.stubEnv('GITHUB_REF_NAME', 'pushed');
    expect(branchOf(folder)).toBe('pushed');
    vi.stubEnv('GITHUB_EVENT_PATH', join(folder, 'event.json'));
    expect([branchOf(folder), branchOf(repositoryOn('pushed'))]).toEqual(['master', 'master']);
    expect(branchOf(folder, { branch: 'proposals' })).toBe('proposals');
  });
});
