import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verifyReplay } from '../../../game/replay/verify.ts';
import { createWorld } from '../../../game/sim/world.ts';
import { loadPack } from '../../../tools/pack/load.ts';
import { readMap } from '../../../tools/pack/read.ts';
import { readReplay } from '../../../tools/solve/replay-file.ts';
import { tempFolder, wayout } from '../../support/cli.ts';
import { CLI, FIXTURES, ROOT } from '../../support/paths.ts';
import { actionsOf, winningTurns } from '../../support/turn-search.ts';
import { SOLUTIONS } from '../../support/turn-solutions.ts';
import { isWindows } from '../../support/systems.ts';

const lines = (requests: object[]) => requests.map((request) => `${JSON.stringify(request)}\n`).join('');
const ids = (digits: string) => lines([...digits].map((id) => ({ id: Number(id) })));
const answersIn = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
/** Spares the search. After a change to a level, `vitest -u` brings it up to date. */
const CAMPAIGN_TURNS = join(FIXTURES, 'campaign-turns.json');
const CORRIDOR = 'WWWWWWW\nWP..X.W\nW.....W\nWWWWWWW\n';

test('every level of the campaign is won turn by turn, and each recorded run replays', async () => {
  const { levels } = await loadPack(join(ROOT, 'levels'));
  const known = JSON.parse(readFileSync(CAMPAIGN_TURNS, 'utf8'));
  const turns = levels.map((entry) => [
    entry.slug,
    winningTurns(createWorld(readMap(entry).map.level, 'wizard', 1), known[entry.slug]) ??
      expect.fail(`${entry.file} was not won`),
  ]);
  await expect(`${JSON.stringify(Object.fromEntries(turns), null, 2)}\n`).toMatchFileSnapshot(CAMPAIGN_TURNS);
  const actions = turns.flatMap(([, digits]) => actionsOf(digits));
  const runs = tempFolder();
  const { stdout, status } = wayout(['agent', '--record', runs], {
    cwd: ROOT,
    input: lines([{ id: 0 }, ...actions]),
  });
  expect(JSON.parse(stdout.trim().split('\n').at(-1)!)).toMatchObject({
    state: 'WIN',
    levels_completed: levels.length,
  });
  expect(status).toBe(0);
  const runOf = ({ slug }) => join(runs, `${slug}.wizard.replay.json`);
  for (const entry of levels) {
    const { result } = verifyReplay(readMap(entry).map.level, readReplay(runOf(entry)));
    expect(result, entry.slug).toBe('won');
  }
  for (const entry of [levels[0], levels.at(-1)]) {
    expect(wayout(['replay', entry.path, runOf(entry)]).status, entry.slug).toBe(0);
  }
});

test('a response has the fields of the convention, and 64×64 frames', () => {
  const input = lines([{ id: 6, data: { x: 1, y: 2 }, reasoning: { why: 'test' } }]);
  const [answer] = answersIn(
    wayout(['agent'], { cwd: tempFolder({ 'levels/a.txt': CORRIDOR }), input }).stdout,
  );
  expect(answer).toEqual({
    game_id: 'wayout',
    frame: [Array(64).fill(Array(64).fill(expect.any(Number)))],
    state: 'NOT_FINISHED',
    levels_completed: 0,
    win_levels: 1,
    action_input: JSON.parse(input),
    guid: null,
    full_reset: false,
    available_actions: [1, 2, 3, 4, 5, 6],
  });
});

test('a bad line gets an error, and play goes on', () => {
  const bad = [
    'nonsense',
    '[]',
    'null',
    '{}',
    '{"id":7}',
    '{"id":"1"}',
    '{"id":1.5}',
    '{"id":6}',
    '{"id":6,"data":{"x":64,"y":0}}',
  ];
  bad.push(
    JSON.stringify({ id: 1, reasoning: 'é'.repeat(9000) }),
    `{"id":1,"reasoning":${'['.repeat(1e5)}${']'.repeat(1e5)}}`,
  );
  const input = `\ufeff{"id":0}\r\n\n${bad.join('\n')}\n${ids(SOLUTIONS.maze.join('')).trim()}`;
  const { stdout, status } = wayout(['agent', '--game', 'maze'], { input });
  const answers = answersIn(stdout);
  expect(answers.slice(1, bad.length + 1)).toEqual(bad.map(() => ({ error: expect.any(String) })));
  expect([answers[0].full_reset, answers.at(-1).state, status]).toEqual([true, 'WIN', 0]);
});

test('a run that is not won is recorded under another name, and a broken map is left out', () => {
  const cwd = tempFolder({
    'levels/a.txt': CORRIDOR,
    'levels/b.txt': 'WWW\nWXW\nWWW\n',
    'levels/c.txt': CORRIDOR,
  });
  const { stderr, status } = wayout(['agent', '--hero', 'Elf', '--record', 'runs'], {
    cwd,
    input: ids('4444'),
  });
  expect(readdirSync(join(cwd, 'runs'))).toEqual([
    'custom_a.elf.replay.json',
    'custom_c.elf.unfinished.replay.json',
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('levels/b.txt cannot be played')]);
});

test('a request ends only at a line feed, and one that is too long costs one error', () => {
  const reasoning = 'a\u2028b';
  const input = `${lines([{ id: 1, reasoning }])}{"id":\r2}\n{"id":3}${' '.repeat(1e6)}x\n{"id":4}`;
  expect(answersIn(wayout(['agent', '--game', 'maze'], { input }).stdout)).toMatchObject([
    { action_input: { id: 1, reasoning } },
    { action_input: { id: 2 } },
    { error: expect.stringContaining('longer than') },
    { action_input: { id: 4 } },
  ]);
});

test.for([
  ['a RESET', '20', (game) => game.stdin.end()],
  ['a signal', '2', (game) => game.kill()],
])('a run cut short by %s is recorded', async ([cause, requests, stop], { skip }) => {
  skip(isWindows && cause === 'a signal', 'Windows ends a process at once.');
  const cwd = tempFolder({ 'levels/a.txt': CORRIDOR });
  const game = spawn(process.execPath, [CLI, 'agent', '--record', 'runs'], { cwd });
  game.stdin.write(ids(requests));
  await once(game.stdout, 'data');
  stop(game);
  await once(game, 'exit');
  expect(readdirSync(join(cwd, 'runs'))).toEqual(['custom_a.wizard.unfinished.replay.json']);
});

test('ONLY_RESET_LEVELS keeps the score', () => {
  const input = ids(`${SOLUTIONS.maze[0]}0`);
  const scores = ['true', ''].map((ONLY_RESET_LEVELS) => {
    const { stdout } = wayout(['agent', '--game', 'maze'], { input, env: { ONLY_RESET_LEVELS } });
    return answersIn(stdout).at(-1).levels_completed;
  });
  expect(scores).toEqual([1, 0]);
});

test.each([[['--game', 'chess']], [['--game', 'maze', 'levels']], [['--hero', 'bard']], [['nowhere']]])(
  '%j is wrong usage',
  (args) => {
    expect(wayout(['agent', ...args], { input: '' })).toMatchObject({ status: 2, stdout: '' });
  },
);

test('the example agent wins the maze', () => {
  const args = [join(ROOT, 'examples/agent.mjs'), process.execPath, CLI, 'agent', '--game', 'maze'];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toMatch(/^WIN: 2 of 2 levels/);
});
