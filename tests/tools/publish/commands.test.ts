import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder, wayout, writeFiles } from '../../support/cli.ts';
import { startDev } from '../../support/dev.ts';
import { EXIT_ON_INTERRUPT } from '../../support/systems.ts';

const ROOM = 'WWWWWWW\nW.....W\nW.P.X.W\nW.....W\nW.....W\nWWWWWWW\n';
const NO_EXIT = ROOM.replace('X', '.');
const PATIENTLY = { timeout: 60_000 };

describe('build', () => {
  test('publishes beside the maps, again and again, without finding its own copies', () => {
    const cwd = tempFolder({
      'é a/cave.txt': Buffer.from(`\ufeff${ROOM}`, 'utf16le'),
      'é a/gone.txt': ROOM,
      'é a/public/CNAME': 'mine',
    });
    const build = () =>
      wayout(['build', 'é a', '--out', 'é a/public', '--site', 'example.org/sub', '--require-replay'], {
        cwd,
      });
    const read = (url) => readFileSync(join(cwd, 'é a/public', url.replace('/sub/', '')), 'utf8');
    expect(build()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Built 2 levels (2 verified)'),
    });
    expect(build().stdout).toContain('0 files written, 0 removed');
    rmSync(join(cwd, 'é a/gone.txt'));
    expect(build().status).toBe(0);

    const list = JSON.parse(read('levels.json'));
    expect(list).toMatchObject({
      version: 1,
      url: 'https://example.org/sub/',
      levels: [
        { id: 'custom_cave', verified: true, difficulty: 'easy', pageUrl: '/sub/levels/custom_cave/' },
      ],
    });
    expect(read(list.levels[0].mapUrl)).toBe(ROOM);
    expect(read('levels/custom_cave/index.html')).toContain('Watch the solution');
    expect(existsSync(join(cwd, 'é a/public/levels/custom_gone'))).toBe(false);
    expect(read('CNAME')).toBe('mine');
  });

  test('refuses a pack with errors', () => {
    const cwd = tempFolder({ 'levels/a.txt': NO_EXIT });
    const { status, stdout } = wayout(['build', '--out', 'out'], { cwd });
    expect([status, existsSync(join(cwd, 'out'))]).toEqual([1, false]);
    expect(stdout).toContain('missing-exit');
  });

  test('--require-replay refuses a level that no run wins', () => {
    const cwd = tempFolder({
      'levels/a.txt': 'WWWWWWW\nWP..WXW\nW...WWW\nW...WWW\nWWWWWWW\n',
      'wayout.config.json': '{"rules": {"unbeatable": "off"}}',
    });
    const { status, stderr } = wayout(['build', '--out', 'out', '--require-replay'], { cwd });
    expect([status, existsSync(join(cwd, 'out'))]).toEqual([1, false]);
    expect(stderr).toContain('levels/a.txt: The level has no winning run');
  });

  test.each([
    ['.', /would mix/],
    ['levels', /would mix/],
    ['levels/custom', /would mix/],
    ['link', /would mix/],
  ])('refuses --out %j', (out, message) => {
    const cwd = tempFolder({ 'levels/custom/a.txt': ROOM });
    symlinkSync(join(cwd, 'levels'), join(cwd, 'link'));
    expect(wayout(['build', '--out', out], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe('dev', () => {
  test('follows maps and settings as they are saved, broken, added and removed', async () => {
    const cwd = tempFolder({ 'levels/a.txt': ROOM });
    const { url, child } = await startDev(cwd);
    const page = (path = '') => expect.poll(async () => (await fetch(url + path)).text(), PATIENTLY);
    await page().toContain('/levels/custom_a/');
    await page().not.toContain('data-offline');

    writeFiles(cwd, {
      'levels/a.txt': NO_EXIT,
      'levels/empty.txt': '',
      'levels/manifest.json': '{"levels": [',
    });
    for (const rule of ['missing-exit', 'empty-map', 'invalid-json']) await page().toContain(rule);
    rmSync(join(cwd, 'levels'), { recursive: true });
    await page().toContain('no such file');
    writeFiles(cwd, { 'levels/b.txt': ROOM, 'wayout.config.json': '{"site": {"title": "Renamed"}}' });
    await page('levels/custom_b').toContain('<title>B · Renamed</title>');
    await page().not.toContain('Lint results');
    expect((await fetch(`${url}levels/custom_a/`)).status).toBe(404);
    writeFiles(cwd, { 'levels/b.replay.json': '{' });
    await page('levels/custom_b').toContain('This run is not used. The replay is damaged');

    writeFiles(cwd, { 'older.txt': NO_EXIT });
    utimesSync(join(cwd, 'older.txt'), 1, 1);
    renameSync(join(cwd, 'older.txt'), join(cwd, 'levels/b.txt'));
    await page().toContain('missing-exit');

    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual(EXIT_ON_INTERRUPT);
  });

  const loopbacks = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses.map(({ address }) => address))
    .filter((address) => ['127.0.0.1', '::1'].includes(address));

  test.each(loopbacks)(
    'moves on from a port that is busy at %s, and answers only to localhost',
    async (host) => {
      const busy = createServer().listen(0, host);
      onTestFinished(() => void busy.close());
      await once(busy, 'listening');
      const { url } = await startDev(tempFolder({ 'levels/a.txt': ROOM }), busy.address().port);
      expect(Number(new URL(url).port)).toBeGreaterThan(busy.address().port);
      const [response] = await once(get(url, { headers: { host: 'other.example' } }), 'response');
      expect(response.resume().statusCode).toBe(403);
      expect((await fetch(`${url}%E0%A4%A`)).status).toBe(404);
    },
  );
});
