import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { ADDRESS, hostilePack, MARKUP, ODD_ID, walkRightToWin } from '../support/hostile-pack.ts';
import { buildPack } from '../support/site.ts';

const BASE = '/a/b/';

describeInBrowser('a portal of hostile levels', () => {
  let site, out, levels;
  const at = (url) => new URL(url, site.url).href;
  const titles = (page) => page.locator('.card:visible h3').allTextContents();

  beforeAll(async () => {
    out = await buildPack(hostilePack(), ['--site', `https://example.org${BASE}`]);
    site = await serveFolder(out, BASE);
    levels = JSON.parse(readFileSync(join(out, 'levels.json'), 'utf8')).levels;
  });
  afterAll(() => site?.close());

  test('has no broken link, console error, foreign request or injected markup', async () => {
    const { page, context, errors } = await openPage();
    context.on(
      'request',
      (request) =>
        /^(data|blob):/.test(request.url()) ||
        request.url().startsWith(site.url) ||
        errors.push(request.url()),
    );
    const found = new Set([site.url, at('404.html'), at('offline/'), at('play/'), at('sitemap.xml')]);
    for (const url of found) {
      const response = await fetch(url, { method: 'HEAD' });
      expect(response.status, url).toBe(200);
      if (!response.headers.get('content-type')?.includes('html')) continue;
      await page.goto(url);
      expect(await page.locator('[onerror], img[src=x], script:not([src]), style').count(), url).toBe(0);
      const links = await page.$$eval('[href], [src], [property="og:image"]', (all) =>
        all.map((one) => one.href ?? one.src ?? one.content),
      );
      for (const link of links.map((link) =>
        link.replace('https://example.org/', at('/')).replace(/#.*/, ''),
      )) {
        if (!link.startsWith('https://github.com/someone/levels'))
          found.add(link.startsWith(site.url) ? link : expect.fail(link));
      }
    }
    expect(errors).toEqual([]);
    expect([...found]).toEqual(
      expect.arrayContaining(
        levels.flatMap(({ pageUrl, mapUrl }) => [at(pageUrl), at(`${pageUrl}embed/`), at(mapUrl)]),
      ),
    );
  });

  test('refuses inline script', async () => {
    const { page, errors } = await openPage();
    await page.goto(site.url);
    await page.evaluate(() =>
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
    );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await expect.poll(() => errors.join()).toMatch(/Content Security Policy/);
  });

  test('has no serious accessibility finding, and fits a phone, on any kind of page', async () => {
    const { page } = await openPage({ viewport: { width: 360, height: 740 } });
    const { pageUrl } = levels[1];
    const guide = ['', 'heroes/', 'tiles/', 'rules/', 'contributing/'].map((name) => `guide/${name}`);
    for (const path of [
      '',
      'levels/',
      'levels/?q=e',
      pageUrl,
      `${pageUrl}embed/`,
      '404.html',
      'offline/',
      ...guide,
    ]) {
      await page.goto(at(path));
      await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
      const { violations } = await new AxeBuilder({ page })
        .options({ resultTypes: ['violations'] })
        .setLegacyMode()
        .analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        path,
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    }
  });

  test('shows hostile text as it was typed, also without JavaScript', async () => {
    const { page } = await openPage({ javaScriptEnabled: false });
    await page.goto(at('levels/'));
    expect(await titles(page)).toEqual(['First', MARKUP, ADDRESS, 'Café 迷路', 'Unopened']);
    await page.getByRole('link', { name: '日本語' }).click();
    expect(await page.textContent('h1')).toBe(MARKUP);
    expect(await page.title()).toBe(`${MARKUP} · <b>Pack</b> "1"`);
    expect(await page.getAttribute('meta[name=description]', 'content')).toBe(ADDRESS);
    expect(await page.textContent('.embed-code')).toMatch(/^<iframe( \w+="[^"<>]*")+><\/iframe>$/);
    expect(await page.textContent('.embed-code')).toContain(
      `"https://example.org${levels[1].pageUrl}embed/"`,
    );
    expect(await page.getAttribute('.facts', 'data-level')).toBe(ODD_ID);
    expect(await page.getByRole('button', { name: 'Play' }).count()).toBe(0);
  });

  test('has a feed and a sitemap that parse, with full addresses', async () => {
    const { page } = await openPage();
    const texts = (file, selector) =>
      page.evaluate(
        ([xml, selector]) =>
          [
            ...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll(`parsererror, ${selector}`),
          ].map((one) => one.textContent),
        [readFileSync(join(out, file), 'utf8'), selector],
      );
    expect(await texts('feed.xml', 'item > title')).toEqual(levels.map(({ title }) => title));
    expect(await texts('sitemap.xml', 'loc')).toEqual(
      expect.arrayContaining(levels.map(({ pageUrl }) => `https://example.org${pageUrl}`)),
    );
  });

  test('keeps a search in the address', async () => {
    const { page } = await openPage();
    await page.goto(at(levels[1].pageUrl));
    await page.getByRole('link', { name: 'a&b=c' }).click();
    await page.getByText('1 level tagged “a&b=c” found').waitFor();
    expect(await titles(page)).toEqual([MARKUP]);
    await page.getByRole('button', { name: 'Clear' }).click();
    await page.getByLabel('Search').fill('cafe');
    await page.getByLabel('Kind').selectOption('custom');
    expect(page.url()).toBe(at('levels/?q=cafe&kind=custom'));
    await page.reload();
    await page.getByText('1 level found').waitFor();
    expect(await titles(page)).toEqual(['Café 迷路']);
  });

  test('loads a light gallery that stays still as pictures arrive', async () => {
    const { page } = await openPage();
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/*.{png,jpg}', (route) => released.then(() => route.continue()));
    await page.goto(at('levels/'), { waitUntil: 'domcontentloaded' });
    const places = () =>
      page.$$eval('.card img, footer', (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    await page.evaluate(() => document.fonts.load('1em Pixel'));
    const before = await places();
    release();
    await page.waitForLoadState();
    expect(await places()).toEqual(before);
    const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThan(15_000);
  });

  test('plays in place, follows to the next level, and remembers', async () => {
    const { page, errors } = await openPage();
    await page.goto(at('levels/first/'));
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await walkRightToWin(page);
    await page.getByRole('button', { name: /^Next/ }).click();
    await page.locator('#above h1', { hasText: '日本語' }).waitFor();
    expect(page.url()).toBe(at(levels[1].pageUrl));
    expect(await page.getByRole('link', { name: 'Download .txt' }).getAttribute('href')).toBe(
      levels[1].mapUrl,
    );
    await page.goto(site.url);
    expect(await page.getByRole('link', { name: /^Continue/ }).getAttribute('href')).toBe(
      `${levels[1].pageUrl}#play`,
    );
    expect(await page.locator('[data-progress]:visible').allTextContents()).toEqual([
      expect.stringMatching(/^✓ Won in 0:\d\d\.\d\d$/),
    ]);
    expect(errors).toEqual([]);
  });
});
