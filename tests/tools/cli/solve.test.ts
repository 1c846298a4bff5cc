import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BOSS_MAP, BOSS_RUN } from '../../support/runs.ts';
import { tempFolder, wayout } from '../../support/cli.ts';

const walled = (row: string) =>
  ['W'.repeat(row.length + 2), `W${row}W`, 'W'.repeat(row.length + 2), ''].join('\n');
const HALL = walled('P..SS..X');

function project(files: Record<string, string>) {
  const cwd = tempFolder(files);
  return {
    cwd,
    run: (...args: string[]) => wayout(args, { cwd, env: { WAYOUT_CACHE_DIR: join(cwd, '.cache') } }),
  };
}

describe('solve', () => {
  test("gives each verdict, and fails on the bot's loss only with --require-replay", () => {
    const { run } = project({
      'levels/a.txt': HALL,
      'levels/b.txt': walled(`P${'S'.repeat(300)}X`),
    });
    const plain = run('solve', '--hero', 'elf', '--format', 'json');
    expect(plain.status).toBe(0);
    expect(JSON.parse(plain.stdout).levels).toMatchObject([
      { id: 'custom_a', file: 'levels/a.txt', verdict: 'verified', runs: [{ hero: 'elf', won: true }] },
      { id: 'custom_b', verdict: 'beatable', runs: [{ won: false, ending: 'died' }] },
    ]);
    const strict = run('solve', '--hero', 'elf', '--format', 'json', '--require-replay');
    expect([strict.status, strict.stdout]).toEqual([1, plain.stdout]);
    expect(strict.stderr.match(/levels\/\w+\.txt/g)).toEqual(['levels/b.txt']);
  });

  test.each([
    ['PWX', 'unbeatable', 'unbeatable'],
    ['P?X', 'verified', 'unknown-tile'],
  ])('names the error of %s and exits with 1, unless the config allows it', (row, verdict, rule) => {
    const solve = (rules: object) =>
      project({ 'levels/a.txt': walled(row), 'wayout.config.json': JSON.stringify({ rules }) }).run(
        'solve',
        '--format',
        'json',
      );
    const { status, stdout, stderr } = solve({});
    expect([status, JSON.parse(stdout).levels[0].verdict]).toEqual([1, verdict]);
    expect(stderr).toContain(`[${rule}]`);
    expect(solve({ [rule]: 'off' })).toMatchObject({ status: 0, stdout, stderr: '' });
  });

  test('writes a replay for each win, which `replay` accepts', () => {
    const { cwd, run } = project({ 'a.txt': HALL });
    expect(run('solve', 'a.txt', '--hero', 'All', '--out', 'runs').stdout).toContain(
      '1 of 1 level verified.',
    );
    expect(readdirSync(join(cwd, 'runs'))).toHaveLength(5);
    expect(run('replay', 'a.txt', 'runs/custom_a.wolf.replay.json').status).toBe(0);
  });

  test("does not let one level's runs replace another's", () => {
    const { run } = project({ 'one/a.txt': HALL, 'two/a.txt': walled('P.X') });
    const { status, stderr } = run('solve', 'one', 'two', '--out', 'runs');
    expect([status, stderr]).toEqual([1, expect.stringContaining('one/a.txt already has the name')]);
    expect(run('replay', 'one/a.txt', 'runs/custom_a.wizard.replay.json').status).toBe(0);
  });

  test("warns of an author's run that is stale or damaged", () => {
    const files = {
      'a.txt': HALL,
      'a.replay.json': readFileSync(BOSS_RUN, 'utf8'),
      'b.txt': HALL,
      'b.replay.json': '{',
    };
    const { status, stderr } = project(files).run('solve', '.');
    expect(status).toBe(0);
    expect(stderr).toContain('a.replay.json: The run was made for another version of the map');
    expect(stderr).toContain('b.replay.json: The replay is damaged');
  });
});

describe('replay', () => {
  test('exits with 0 for a win and 1 for any other result', () => {
    const { run } = project({ 'a.txt': HALL.replace('.', '?') });
    const won = run('replay', BOSS_MAP, BOSS_RUN, '--format', 'json');
    expect([won.status, JSON.parse(won.stdout)]).toMatchObject([0, { result: 'won', hero: 'wizard' }]);
    expect(run('replay', 'a.txt', BOSS_RUN)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^other-map: /),
      stderr: expect.stringContaining('a.txt: The text of the map has errors'),
    });
  });

  test.each([
    ['cut.json: The replay is damaged', ['a.txt', 'cut.json']],
    ['none.json: no such file', ['a.txt', 'none.json']],
    ['Name the map first', ['cut.json', 'a.txt']],
  ])('exits with 2 and says: %s', (message, args) => {
    const { run } = project({ 'a.txt': HALL, 'cut.json': '{"version": 1, "inp' });
    expect(run('replay', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
