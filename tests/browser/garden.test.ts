import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { customDetails } from '../../game/level/details.ts';
import { encodeLevel } from '../../tools/edit/share-link.ts';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { winByWalkingRight } from '../support/editor.ts';
import { ROOT } from '../support/paths.ts';
import { choose, reachState, screen } from '../support/player.ts';
import { buildPack } from '../support/site.ts';

const GARDEN = join(ROOT, 'examples/garden');
const MAP = '#######\n#.....#\n#@...>#\n#######\n';
const SECRET = { author: 'Ada', hints: ['Go <b>east</b>.', 'Keep going.'], hide: ['map', 'needle'] };

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => pattern.test(name));

describeInBrowser('a portal with a skin and branding of its own', () => {
  let site;
  let folder;
  beforeAll(async () => {
    const names = filesIn(GARDEN, /\.(png|json|txt)$/);
    const config = JSON.parse(readFileSync(join(GARDEN, 'wayout.config.json'), 'utf8'));
    config.site.tabs = { games: false, editor: false, guide: false };
    const files = {
      ...Object.fromEntries(names.map((name) => [name, readFileSync(join(GARDEN, name))])),
      'wayout.config.json': JSON.stringify(config),
      'site/about.md': '![Our logo](logo.png)',
      'levels/secret.txt': MAP,
      'levels/secret.json': JSON.stringify(SECRET),
    };
    folder = await buildPack(files, ['--base', '/sub/']);
    site = await serveFolder(folder, '/sub/');
  });
  afterAll(() => site?.close());

  test('has none of the tabs that are off, and no link to them', () => {
    expect(['editor', 'games', 'guide'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
    const linking = filesIn(folder, /\.(html|xml)$|^sw\.js$/).filter((name) =>
      /\/sub\/(editor|games|guide)\//.test(readFileSync(join(folder, name), 'utf8')),
    );
    expect(linking).toEqual([]);
  });

  test('shows its logo, accent, language, links and About page', async () => {
    const { page, errors } = await openPage();
    await page.goto(`${site.url}about/`);
    expect(await page.locator('header nav a').allInnerTexts()).toEqual(['Levels', 'About']);
    expect(await page.locator('html').getAttribute('lang')).toBe('en-GB');
    expect(await page.getByRole('link', { name: 'Visit the club' }).count()).toBe(1);
    expect(await page.evaluate('[...document.images].map((image) => image.naturalWidth)')).toEqual([40, 40]);
    expect(await page.evaluate('getComputedStyle(document.querySelector("[aria-current]")).color')).toBe(
      'rgb(255, 179, 209)',
    );
    expect(errors).toEqual([]);
  });

  test('plays a shared level on its own lawn, without the editor', async () => {
    const { page, errors } = await openPage();
    await page.goto(`${site.url}play/#${encodeLevel({ text: MAP, details: customDetails('a') })}`);
    await reachState(page, 'intro');
    await page.keyboard.press('ArrowUp');
    await reachState(page, 'playing');
    expect(await page.locator('.wo-minimap:visible, .wo-needle:visible').count()).toBe(2);
    expect(await page.getByRole('link', { name: 'Remix' }).count()).toBe(0);
    const isLawn = async () => {
      const data = await sharp(await page.locator('.wo-host').screenshot())
        .raw()
        .toBuffer();
      return data.includes(Buffer.from('a3d55d', 'hex'));
    };
    await expect.poll(isLawn, { timeout: 60_000 }).toBe(true);
    expect(errors).toEqual([]);
  });

  test('gives hints one by one, and hides a map until its level is won', async () => {
    const { page, errors } = await openPage();
    const shown = (selector) => page.locator(`${selector}:visible`).count();
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto(`${site.url}levels/custom_secret/#play`);
    await reachState(page, 'intro');
    await page.keyboard.press('ArrowLeft');
    await reachState(page, 'playing');
    expect(await Promise.all(['.wo-minimap', '.wo-needle', '.map-viewer'].map(shown))).toEqual([0, 0, 0]);
    expect(fetched.filter((url) => /custom_secret.*(preview|wiring)/.test(url))).toEqual([]);

    await page.keyboard.press('Escape');
    expect(await screen(page, 'pause').innerText()).not.toContain('Watch solution');
    await choose(page, 'Hint');
    expect(await screen(page, 'hints').locator('li').allInnerTexts()).toEqual(SECRET.hints.slice(0, 1));
    await choose(page, 'Next hint');
    expect(await screen(page, 'hints').locator('li').allInnerTexts()).toEqual(SECRET.hints);
    await choose(page, 'Back');
    await choose(page, 'Resume');

    await winByWalkingRight(page);
    expect(await screen(page, 'won').innerText()).toContain('Watch solution');
    await page.locator('.map-viewer').first().waitFor();
    // Not even for the moment before a run's first frame.
    const needleSeen = await page.evaluateHandle(() => {
      const seen = new Set();
      const look = () => {
        for (const needle of document.querySelectorAll('.wo-needle'))
          seen.add(needle.checkVisibility({ visibilityProperty: true }));
      };
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    await choose(page, 'Play again');
    await page.locator('.wo-minimap').waitFor();
    expect(await needleSeen.evaluate((seen) => [...seen])).toEqual([false]);
    expect(errors).toEqual([]);
  });
});
