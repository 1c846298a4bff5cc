import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { serveThroughCdn } from '../support/cdn.ts';
import { tempFolder } from '../support/cli.ts';
import { mapOf } from '../support/editor.ts';
import { hostilePack, walkRightToWin } from '../support/hostile-pack.ts';
import { buildPack } from '../support/site.ts';

const PATIENTLY = { timeout: 60_000 };
const CUSTOM = 'Café 迷路';

/** Each test installs a worker, and a third of the files that it fetches would be for these. */
const tabs = { guide: false, games: false };

describeInBrowser('the service worker', () => {
  const builds = {};

  beforeAll(async () => {
    builds.first = await buildPack(hostilePack({ title: 'One', tabs }), ['--base', '/a/b/']);
    const second = hostilePack({ title: 'Two', tabs });
    second['levels/custom/unopened.txt'] = second['levels/first.txt'].replace('P...X', 'P.X..');
    builds.second = await buildPack(second, ['--base', '/a/b/']);
    builds.outerOff = await buildPack(hostilePack({ title: 'Off', tabs, offline: false }), ['--base', '/a/']);
    builds.outer = await buildPack(hostilePack({ title: 'Outer' }), ['--base', '/a/']);
  });

  /** A host with the first build, whose one visitor has come straight to a custom level. */
  async function visit({ throughCdn = false } = {}) {
    const root = tempFolder();
    const deploy = (build, path = 'a/b') => cpSync(builds[build], join(root, path), { recursive: true });
    deploy('first');
    const host = await serveFolder(root);
    const server = throughCdn ? await serveThroughCdn(host.url) : host;
    for (const { close } of new Set([host, server])) onTestFinished(close);
    const url = `${server.url}a/b/`;
    const { levels } = JSON.parse(readFileSync(join(builds.first, 'levels.json'), 'utf8'));
    const pageOf = (title) => new URL(levels.find((level) => level.title === title).pageUrl, url).href;
    const browser = await openPage({ serviceWorkers: 'allow' });
    await browser.page.goto(pageOf(CUSTOM));
    await keptBy(browser.page, `${url}sw.js`);
    return { ...browser, root, server, url, deploy, pageOf };
  }

  /** A browser folds a look for updates into one that is under way, which would then miss the next deployment. */
  async function keptBy(page, workerUrl) {
    const keeper = async () =>
      (await caches.match(location.href, { ignoreSearch: true })) &&
      navigator.serviceWorker.controller?.scriptURL;
    await expect.poll(() => page.evaluate(keeper), PATIENTLY).toBe(workerUrl);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
  }

  /** Looks for an update, and gives the state that its worker comes to: `installed` or `redundant`. */
  const fateOfUpdate = (page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      return new Promise((resolve) => {
        // A look may be folded into one that began before the deployment.
        const looks = setInterval(() => registration.update(), 200);
        registration.onupdatefound = () => {
          clearInterval(looks);
          registration.installing.onstatechange = ({ target }) => resolve(target.state);
        };
      });
    });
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
    await page.getByRole('button', { name: 'Clear' }).click();
    expect(await page.locator('[data-kept]:visible').allTextContents()).toEqual([
      ...Array(4).fill('Plays offline'),
      'Needs a connection',
    ]);
    await page.locator('.out-of-reach img').evaluate((image) => image.decode());

    await page.goto(pageOf(CUSTOM).slice(0, -1));
    expect(page.url()).toBe(pageOf(CUSTOM));
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Download .txt').click(),
    ]);
    expect(file.suggestedFilename()).toMatch(/^café.迷路\.txt$/);
    expect(readFileSync(await file.path(), 'utf8')).toBe(hostilePack()['levels/first.txt']);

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
    await page.getByRole('heading', { name: 'You are offline' }).waitFor();
  });

  test('offers an update once it is all there, holds it back during a run, and keeps the save and the opened levels', async () => {
    const { page: playing, context, root, server, url, deploy, pageOf } = await visit();
    deploy('second');
    writeFileSync(join(root, 'a/b/play/index.html'), readFileSync(join(builds.first, 'play/index.html')));
    expect(await fateOfUpdate(playing)).toBe('redundant');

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

  test('plays a changed level before the update is applied, and keeps it', async () => {
    const { page, root, server, url, deploy, pageOf } = await visit();
    rmSync(join(root, 'a'), { recursive: true });
    deploy('second');
    await page.goto(url);
    await page.getByRole('button', { name: 'Update' }).waitFor();
    const { levels } = JSON.parse(readFileSync(join(builds.first, 'levels.json'), 'utf8'));
    const oldMap = levels.find(({ title }) => title === 'Unopened').mapUrl;
    expect(await page.evaluate(async (map) => (await fetch(map)).text(), oldMap)).toContain('P.X..');

    await page.getByRole('link', { name: 'Unopened' }).click();
    await page.waitForURL(pageOf('Unopened'));
    await expect
      .poll(() => page.evaluate(async () => !!(await caches.match(location.href))), PATIENTLY)
      .toBe(true);
    await server.close();
    await page.reload();
    await play(page);
    await walkRightToWin(page);
    await page.goto(url);
    expect(await brand(page)).toBe('One');
  });

  test('behind a CDN, shows one build until all of the next has arrived, and then only that', async () => {
    const { page, root, server: cdn, url, deploy, pageOf } = await visit({ throughCdn: true });
    const pages = [`${pageOf(CUSTOM)}embed/`, pageOf(CUSTOM), `${url}levels/`, url];
    const buildsShown = async () => {
      const ids = new Set();
      for (const address of pages) {
        await page.goto(address);
        ids.add(await page.getAttribute('[data-build]', 'data-build'));
      }
      return [...ids];
    };
    const [first, second] = [builds.first, builds.second].map(
      (build) => /data-build="(\w+)"/.exec(readFileSync(join(build, 'index.html'), 'utf8'))[1],
    );
    expect(await buildsShown()).toEqual([first]);
    await keptBy(page, `${url}sw.js`);

    // The CDN has the new worker, but is asked for a new file before that is there.
    rmSync(join(root, 'a'), { recursive: true });
    deploy('second');
    rmSync(join(root, 'a/b/data'), { recursive: true });
    cdn.purge(/sw\.js$/);
    expect(await fateOfUpdate(page)).toBe('redundant');

    // It has all the new files, but still the old pages.
    deploy('second');
    cdn.purge(/data/);
    expect(await fateOfUpdate(page)).toBe('redundant');
    await page.reload();
    expect(await page.getAttribute('[data-build]', 'data-build')).toBe(first);

    cdn.purge();
    const update = page.getByRole('button', { name: 'Update' });
    // A look that began before the purge may yet fail. The page looks again when its tab is shown.
    const lookAgain = () => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await expect
      .poll(() => lookAgain().then(() => update.isVisible()), { ...PATIENTLY, interval: 500 })
      .toBe(true);
    await update.click();
    await page.getByRole('heading', { name: 'Two' }).waitFor();
    expect(await buildsShown()).toEqual([second]);
    await page.goto(pageOf('Unopened'));
    await play(page);
    await walkRightToWin(page);
  });

  test('says so while the browser reports itself offline, and picks up when it is back', async () => {
    const { page, context, url, deploy } = await visit();
    await context.setOffline(true);
    await page.goto(`${url}editor/`);
    await mapOf(page).waitFor();
    await page.goto(`${url}levels/`);
    await page.getByText('You are offline.').waitFor();
    await page.getByText('Needs a connection').waitFor();

    await context.setOffline(false);
    await page.getByText('You are offline.').waitFor({ state: 'hidden' });
    await page.getByText('Needs a connection').waitFor({ state: 'hidden' });

    await context.setOffline(true);
    await page.getByText('You are offline.').waitFor();
    deploy('second');
    await context.setOffline(false);
    await page.getByRole('button', { name: 'Update' }).waitFor();
  });

  test('gives up on a host that hangs', async () => {
    const { page, context, server, url, pageOf } = await visit();
    await server.close();
    const sockets = [];
    const silent = createServer((socket) => sockets.push(socket.on('error', () => {})));
    silent.listen(Number(new URL(url).port), '127.0.0.1');
    onTestFinished(() => {
      silent.close();
      sockets.forEach((socket) => socket.destroy());
    });
    const gallery = await context.newPage();
    await Promise.all([
      page.goto(pageOf('Unopened')),
      gallery.goto(`${url}levels/`, { waitUntil: 'commit' }),
    ]);
    expect(await page.textContent('h1')).toBe('The site cannot be reached');
    await gallery.getByText('Needs a connection').waitFor();
  });

  test('lets go when it is turned off, and leaves another portal on the origin alone', async () => {
    const { page, context, server, url, deploy, pageOf } = await visit();
    const held = () =>
      page.evaluate(async () => [
        ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
        ...(await caches.keys()),
      ]);
    const before = await held();
    const outerUrl = `${server.url}a/`;
    deploy('outer', 'a');
    const outer = await context.newPage();
    await outer.goto(outerUrl);
    await keptBy(outer, `${outerUrl}sw.js`);
    const isKept = async (path) => Boolean(await caches.match(path, { ignoreSearch: true }));
    for (const path of ['guide/', 'games/']) expect(await outer.evaluate(isKept, path), path).toBe(true);
    deploy('outerOff', 'a');
    await outer.reload();
    const isReplaced = async (scope) => {
      const registration = await navigator.serviceWorker.getRegistration(scope);
      return !registration || registration.waiting !== null;
    };
    await expect.poll(() => page.evaluate(isReplaced, outerUrl), PATIENTLY).toBe(true);
    // A worker that is still serving a page is replaced when the browser sees fit. Leaving settles it,
    // and is cut short only by the reload that follows the replacement.
    await outer.goto('about:blank').catch(() => {});
    await expect.poll(held, PATIENTLY).toEqual(before);
    expect(before).toContain(url);
    await server.close();
    await page.goto(pageOf(CUSTOM));
    expect(await brand(page)).toBe('One');
  });
});
