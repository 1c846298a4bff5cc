// Keys, buttons and failures, as a player meets them on the built site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readLevel } from '../../game/level/parse.ts';
import { encodeRun } from '../../tools/edit/share-link.ts';
import { solve } from '../../tools/solve/bot/solve.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { FIXTURES } from '../support/paths.ts';
import { choose, clockTicks, holdFrames, reachState, runTicks, screen } from '../support/player.ts';
import { sharedSite } from '../support/site.ts';

const level = readLevel(readFileSync(join(FIXTURES, 'authored/switchback.txt'), 'utf8'));

const pressPlay = (page: Page) => page.locator('#poster [data-start]').click();
const heroName = (page: Page) => page.locator('.wo-health .wo-caption > :first-child').textContent();

describeInBrowser("the player's choices", () => {
  let site;
  beforeAll(async () => void (site = await sharedSite()));
  afterAll(() => site.close());

  async function open(path: string, script = '') {
    const opened = await openPage({ viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' });
    await holdFrames(opened.page);
    if (script) await opened.page.addInitScript(script);
    await opened.page.goto(site.url + path);
    return opened;
  }

  test('the intro waits, a hero is changed only after asking, and remapped keys show everywhere', async () => {
    const { page, errors } = await open('levels/switchback/#play');
    await reachState(page, 'intro');
    await runTicks(page, 200);
    expect([await screen(page, 'intro').count(), await clockTicks(page)]).toEqual([1, 0]);
    await page.keyboard.press('Enter');
    await runTicks(page, 10);

    await page.keyboard.press('Escape');
    await choose(page, 'Settings');
    const buffer = Buffer.from('{"settings": {"hero": "wolf", "sound": false}}');
    await page
      .locator('.wo-host [type=file]')
      .setInputFiles({ name: 'save.json', mimeType: 'text/plain', buffer });
    await page.getByRole('switch', { name: 'Sound', checked: false }).waitFor();
    await choose(page, 'Keys');
    for (const [action, key] of [
      [/^Use/, 'KeyQ'],
      [/^Ability/, 'Space'],
    ] as const) {
      await choose(page, action);
      await page.keyboard.press(key);
    }
    await page.getByText('That key was used for Shoot. Shoot is now on Shift.').waitFor();
    expect(await page.getByRole('button', { name: /^Ability/ }).textContent()).toBe('AbilitySpace');
    const hints = page.locator('.key-hints');
    const remapped = /Shift\s+Shoot\s+Space\s+Ability\s+Q\s+Use/;
    await expect.poll(() => hints.innerText()).toMatch(remapped);

    for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
    for (const [answer, hero] of [
      ['Keep playing', 'Wizard'],
      ['Restart as Wolf', 'Wolf'],
    ]) {
      await choose(page, 'Heroes');
      await choose(page, /^Wolf/);
      await choose(page, answer);
      await reachState(page, 'playing');
      expect(await heroName(page)).toBe(hero);
      await page.keyboard.press('Escape');
    }
    await page.goto(site.url);
    await expect.poll(() => hints.innerText(), { timeout: 30_000 }).toMatch(remapped);
    expect(errors).toEqual([]);
  });

  test('the Turn-based switch is remembered, and the buttons round a shared run mean what they say', async () => {
    const { page } = await open('levels/switchback/');
    await page.getByRole('switch', { name: 'Turn-based' }).check();
    await page.route(/\.js$/, (route) => route.abort());
    await page.reload();
    expect(await page.locator('#poster button').isDisabled(), 'until its script has come').toBe(true);
    await page.unroute(/\.js$/);
    await page.reload();
    await page.getByRole('switch', { name: 'Turn-based', checked: true }).waitFor();

    await page.goto(`${site.url}levels/switchback/#run=${encodeRun(solve(level, 'penguin').replay)}`);
    expect(await heroName(page)).toBe('Penguin');
    await page.locator('details:has([data-start="watch"]) > summary').click();
    await page.locator('[data-start="watch"]').click();
    await page.locator('.wo-health', { hasText: 'Wizard' }).waitFor();
    expect(new URL(page.url()).hash).toBe('');
    await choose(page, 'Your turn');
    await runTicks(page, 2);
    await reachState(page, 'intro');
    await runTicks(page, 0);
    expect(await page.locator('.wo-clock').textContent()).toBe('0:00.00');
  });

  test('an embed tells a failed download plainly, needs no storage or canvas reading, and quits to its poster', async () => {
    const { page, errors } = await open(
      'levels/switchback/embed/',
      `const refuse = () => { throw new DOMException('Access is denied.', 'SecurityError'); };
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
      CanvasRenderingContext2D.prototype.getImageData = HTMLCanvasElement.prototype.toDataURL = refuse;`,
    );
    const failures = [
      [/atlas\.pixels$/, "The game's art could not be loaded: the site cannot be reached"],
      [/\.txt$/, 'The map could not be loaded: the site cannot be reached'],
    ] as const;
    for (const [url, words] of failures) {
      await page.route(url, (route) => route.abort());
      await pressPlay(page);
      await screen(page, 'error').getByText(words).waitFor();
      await page.unroute(url);
      await choose(page, 'Try again');
      await reachState(page, 'intro');
      await page.keyboard.press('Escape');
      await choose(page, 'Quit');
      expect(await page.locator('#poster :focus').innerText()).toBe('Play');
    }
    await page.route(/\.js$/, (route) => route.abort());
    await page.getByRole('switch', { name: 'Turn-based' }).check();
    await pressPlay(page);
    await screen(page, 'error')
      .getByText('The game could not be loaded: the site cannot be reached')
      .waitFor();
    expect(errors.filter((error) => !error.includes('net::ERR_FAILED'))).toEqual([]);
  });
});
