import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { tempFolder } from '../support/cli.ts';
import { hostilePack, walkRightToWin } from '../support/hostile-pack.ts';
import { buildPack } from '../support/site.ts';

const PATIENTLY = { timeout: 60_000 };
const CUSTOM = 'Café 迷路';

describeInBrowser('the service worker', () => {
  const builds = {};

  beforeAll(async () => {
    builds.first = await buildPack(hostilePack({ title: 'One' }), ['--base', '/a/b/']);
    builds.second = await buildPack(hostilePack({ title: 'Two' }), ['--base', '/a/b/']);
    builds.outerOff = await buildPack(hostilePack({ title: 'Off', offline: false }), ['--base', '/a/']);
    builds.outer = await buildPack(hostilePack({ title: 'Outer' }), ['--base', '/a/']);
  });

  /** A host with the first build, whose one visitor has come straight to a custom level. */
  async function visit() {
    const root = tempFolder();
    const deploy = (build, path = 'a/b') => cpSync(builds[build], join(root, path), { recursive: true });
    deploy('first');
    const server = await serveFolder(root);
    onTestFinished(server.close);
    const url = `${server.url}a/b/`;
    const { levels } = JSON.parse(readFileSync(join(builds.first, 'levels.json'), 'utf8'));
    const pageOf = (title) => new URL(levels.find((level) => level.title === title).pageUrl, url).href;
    const browser = await openPage({ serviceWorkers: 'allow' });
    await browser.page.goto(pageOf(CUSTOM));
    await keptBy(browser.page, `${url}sw.js`);
    return { ...browser, root, server, url, deploy, pageOf };
  }

  const keptBy = (page, workerUrl) =>
    expect
      .poll(
        () =>
          page.evaluate(
            async () =>
              (await caches.match(location.href, { ignoreSearch: true })) &&
              navigator.serviceWorker.controller?.scriptURL,
          ),
        PATIENTLY,
      )
      .toBe(workerUrl);
  const brand = (page) => page.textContent('.brand span');
  const play = (page) => page.getByRole('button', { name: 'Play', exact: true }).click();

  test('plays the campaign and opened levels with no network, and says why others do not open', async () => {
    const { page, context, server, url, pageOf } = await visit();
    await server.close();
    await page.goto(pageOf('Unopened'));
    expect(await page.textContent('h1')).toBe('The site cannot be reached');
    await page.goto(`${url}levels/?q=first`);
    await page.getByText('The site cannot be reached.').waitFor();
    await page.getByText('1 level found').waitFor();

    await context.setOffline(true);
    await page.getByText('You are offline.').waitFor();
    for (const title of ['First', CUSTOM]) {
      await page.goto(pageOf(title));
      expect(await page.$eval('.poster img', (image) => image.naturalWidth)).toBeGreaterThan(0);
      await play(page);
      await walkRightToWin(page);
    }
    // Last, as this page reloads itself when the network seems to return.
    await page.goto(pageOf('Unopened'));
    expect(await page.textContent('h1')).toBe('You are offline');
  });

  test('offers an update, holds it back during a run, and keeps the save and the opened levels', async () => {
    const { page: playing, context, server, url, deploy, pageOf } = await visit();
    await play(playing);
    await walkRightToWin(playing);
    deploy('second');
    const page = await context.newPage();
    await page.goto(url);
    await page.getByRole('button', { name: 'Update' }).click();
    await page.getByText('open in another tab').waitFor();
    expect([await brand(page), await brand(playing)]).toEqual(['One', 'One']);
    expect(await playing.locator('.notice').isVisible()).toBe(false);

    await playing.close();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.locks.query()).held), PATIENTLY)
      .toEqual([]);
    await page.getByRole('button', { name: 'Update' }).click();
    await page.getByRole('heading', { name: 'Two' }).waitFor();
    await server.close();
    await page.goto(pageOf(CUSTOM));
    expect(await brand(page)).toBe('Two');
    expect(await page.textContent('.facts [data-progress]')).toMatch(/Won/);
  });

  test('does not install a deployment that is only half there', async () => {
    const { page, root, url, deploy } = await visit();
    deploy('second');
    writeFileSync(join(root, 'a/b/guide/index.html'), readFileSync(join(builds.first, 'guide/index.html')));
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    expect(state).toBe('redundant');
    await page.goto(url);
    expect(await brand(page)).toBe('One');
  });

  test('lets go when it is turned off, and leaves another portal on the origin alone', async () => {
    const { page, server, url, deploy, pageOf } = await visit();
    const held = () =>
      page
        .evaluate(async () => [
          ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
          ...(await caches.keys()),
        ])
        .catch(() => undefined);
    const before = await held();
    deploy('outer', 'a');
    await page.goto(`${server.url}a/`);
    await keptBy(page, `${server.url}a/sw.js`);
    deploy('outerOff', 'a');
    await page.reload();
    await expect.poll(held, PATIENTLY).toEqual(before);
    expect(before).toContain(url);
    await server.close();
    const later = await page.context().newPage();
    await later.goto(pageOf(CUSTOM));
    expect(await brand(later)).toBe('One');
  });
});
