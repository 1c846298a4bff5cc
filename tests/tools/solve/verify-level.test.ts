import { readdirSync, readFileSync, writeFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { writeReplay } from '../../../game/replay/replay.ts';
import { HERO_IDS } from '../../../game/sim/tuning.ts';
import { solve } from '../../../tools/solve/bot/solve.ts';
import { cacheFolder, contentHash } from '../../../tools/files/cache.ts';
import { verifyLevel } from '../../../tools/solve/verify-level.ts';
import { BOSS_MAP } from '../../support/runs.ts';
import { tempFolder } from '../../support/cli.ts';
import { hardMap } from '../../support/hard-maps.ts';

vi.mock('../../../tools/solve/bot/solve.ts', { spy: true });

const HALL = 'P...SS...X';
const timesPlayed = () => vi.mocked(solve).mock.calls.length;
const verify = (map: string, options = {}) => verifyLevel(readLevel(map), options);
const botLoses = (...heroes: string[]) =>
  heroes.forEach((hero) =>
    vi.mocked(solve).mockReturnValueOnce({
      hero,
      won: false,
      ending: 'died',
      attempts: 8,
      ticks: 9,
      damage: 9,
      dangerTicks: 9,
    } as never),
  );

beforeEach(() => {
  vi.stubEnv('WAYOUT_CACHE_DIR', tempFolder());
  vi.mocked(solve).mockClear();
});
afterEach(() => void vi.unstubAllEnvs());

describe('the cache', () => {
  function entry() {
    const [key] = readdirSync(cacheFolder('runs'));
    const path = join(cacheFolder('runs'), key);
    return { key, path, text: readFileSync(path, 'utf8') };
  }

  test('spares the bot all but changes to gameplay', () => {
    const first = verify(HALL);
    expect(verify([...HALL].join(' '))).toEqual(first);
    expect(timesPlayed()).toBe(1);
    verify(`.${HALL}`);
    expect(timesPlayed()).toBe(2);
  });

  test('a damaged entry is played again', () => {
    const first = verify(HALL);
    const { path, text } = entry();
    for (const damaged of ['', text.slice(0, 90), text.replace('"damage":0', '"damage":9')]) {
      writeFileSync(path, damaged);
      expect(verify(HALL)).toEqual(first);
    }
    expect(timesPlayed()).toBe(4);
  });

  test('a well-formed win that does not replay is not believed', () => {
    const first = verify(HALL);
    const { key, path } = entry();
    const json = JSON.stringify({ ...first.runs[0], replay: { ...first.solution, inputs: [] } });
    writeFileSync(path, `${contentHash(key, json)}\n${json}`);
    expect(verify(HALL)).toEqual(first);
  });

  test('one that cannot be written does no harm', () => {
    vi.stubEnv('WAYOUT_CACHE_DIR', join(tempFolder({ file: '' }), 'file'));
    expect(verify(HALL).verdict).toBe('verified');
  });
});

test('a new win that does not replay is an error', () => {
  vi.mocked(solve).mockReturnValueOnce(solve(readLevel('P.X'), 'wizard'));
  expect(() => verify(HALL)).toThrow('does not replay');
});

test('other heroes play only until one wins', () => {
  botLoses('wizard');
  expect(verify(HALL).runs.map(({ hero, won }) => [hero, won])).toEqual([
    ['wizard', false],
    ['penguin', true],
  ]);
});

test("an author's run verifies a level that the bot loses, until the map changes", () => {
  const replay = solve(readLevel(HALL), 'wolf').replay!;
  const folder = tempFolder({ 'v1.2.replay.json': writeReplay(replay) });
  const options = { place: { path: join(folder, 'v1.2.txt'), root: folder }, heroes: ['wizard'] };
  botLoses(...HERO_IDS);
  expect(verify(HALL, options)).toMatchObject({
    verdict: 'verified',
    solution: replay,
    parTicks: 60,
    difficulty: { name: 'extreme' },
  });
  botLoses(...HERO_IDS);
  expect(verify(`.${HALL}`, options)).toMatchObject({ verdict: 'beatable', author: { result: 'other-map' } });
});

test("an author's run that is a link out of the pack is not read", () => {
  const outside = tempFolder({ 'run.json': writeReplay(solve(readLevel(HALL), 'wolf').replay!) });
  const root = tempFolder();
  symlinkSync(join(outside, 'run.json'), join(root, 'a.replay.json'));
  expect(verify(HALL, { place: { path: join(root, 'a.txt'), root }, heroes: [] })).toMatchObject({
    verdict: 'beatable',
    author: { message: expect.stringContaining('leads out of the pack') },
  });
});

test('a level has one par, in whole seconds, and one difficulty, whichever heroes are asked for', () => {
  const map = readFileSync(BOSS_MAP, 'utf8');
  const { parTicks, difficulty, runs } = verify(map);
  expect(parTicks).toBe(Math.ceil((runs[0].ticks * 1.5) / 60) * 60);
  for (const heroes of [HERO_IDS, ...HERO_IDS.map((hero) => [hero])])
    expect(verify(map, { heroes })).toMatchObject({
      parTicks,
      difficulty,
      runs: heroes.map((hero) => ({ hero })),
    });
});

test('difficulty rises from a hall, through bosses, to a gauntlet', () => {
  const gauntlet = [
    'P...W..N..N..N.W.......',
    '....W..........W...N...',
    '..SSSSS........G...B...',
    '....W..........W.......',
    '....W.N..N..N.LW......X',
  ].join('\n');
  const maps = [HALL, hardMap('early boss', 2), readFileSync(BOSS_MAP, 'utf8'), gauntlet];
  const ratings = maps.map((map) => verify(map).difficulty!);
  expect(ratings.slice(0, 3).map(({ name }) => name)).toEqual(['easy', 'medium', 'hard']);
  expect(ratings[3].score).toBeGreaterThan(ratings[2].score + 1);
});
