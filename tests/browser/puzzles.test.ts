import { readFile } from 'node:fs/promises';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readLevel } from '../../game/level/parse.ts';
import { PUZZLE_REGISTRY } from '../../game/level/registry.ts';
import { parseReplay } from '../../game/replay/parse.ts';
import { verifyReplay } from '../../game/replay/verify.ts';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { choose, fingersOn, holdFrames, reachState, runTicks, screen } from '../support/player.ts';
import { buildPack } from '../support/site.ts';

const MAPS = {
  crate: ['WWWWWWWWW', 'WP..Q.@.W', 'W.......W', 'WWWWWWWWW'],
  doors: ['WWWWWWWWW', 'WP!+..$XW', 'WW+WWWWWW', 'WW.WWWWWW', 'WWWWWWWWW'],
  plain: ['WWWWW', 'WP.XW', 'WWWWW'],
};
const PATIENTLY = { timeout: 60_000 };

/** Each letter is a tap of that key. */
async function type(page: Page, letters: string) {
  for (const letter of letters) {
    await page.keyboard.press(`Key${letter}`);
    await runTicks(page, 14);
  }
}

async function hold(page: Page, letter: string, ticks: number) {
  await page.keyboard.down(`Key${letter}`);
  await runTicks(page, ticks);
  await page.keyboard.up(`Key${letter}`);
  await runTicks(page, 14);
}

/** The solver answers in its own time, and the answer shows in the next frame. */
const expectText = (page: Page, selector: string, text: string | RegExp) =>
  expect
    .poll(() => runTicks(page, 0).then(() => page.locator(selector).textContent()), PATIENTLY)
    .toMatch(text);

const scores = (page: Page) => page.locator('.wo-scores').textContent();

describeInBrowser('puzzles in the player', () => {
  let folder: string;
  let site;
  beforeAll(async () => {
    const maps = Object.entries(MAPS).map(([name, rows]) => [`levels/${name}.txt`, rows.join('\n')]);
    folder = await buildPack({
      ...Object.fromEntries(maps),
      'wayout.config.json': '{ "tiles": "wayout:puzzle" }',
    });
    site = await serveFolder(folder);
  });
  afterAll(() => site.close());

  async function open(name: keyof typeof MAPS, options: BrowserContextOptions = {}) {
    const opened = await openPage({ viewport: { width: 800, height: 600 }, ...options });
    const { page } = opened;
    await holdFrames(page);
    await page.goto(`${site.url}levels/custom_${name}/#play`);
    await reachState(page, 'intro');
    await (options.hasTouch ? page.touchscreen.tap(200, 30) : page.keyboard.press('Enter'));
    await runTicks(page, 1);
    return opened;
  }

  test('a held key stops at a block; a wrong push is told and undone; the win is an ordinary replay', async () => {
    const { page, errors } = await open('crate');
    await expectText(page, '.wo-scores', 'Pushes 0 (par 2)');
    expect(await page.locator('.wo-vitals, .wo-minimap:visible').count()).toBe(0);
    await hold(page, 'D', 32);
    expect(await scores(page)).toBe('Pushes 0 (par 2)\nMoves 2');
    await type(page, 'SDDWA');
    await expectText(page, '.wo-scores', 'Pushes 1');
    await type(page, 'AA');
    await expectText(page, '.wo-goal', 'You are stuck');
    await type(page, 'Z');
    await page.getByRole('button', { name: 'Undo' }).click();
    await runTicks(page, 1);
    expect(await scores(page)).toMatch(/^Pushes 1.*\nMoves 7/);
    await type(page, 'R');
    expect(await scores(page)).toMatch(/Moves 0/);
    await type(page, 'ZZSAAWN');
    await expectText(page, '.wo-goal', 'Push the block right');
    await type(page, 'DD');
    await runTicks(page, 60);
    expect(await screen(page, 'won').innerText()).toMatch(/Pushes\s+2\s+The fewest possible/i);

    const [download] = await Promise.all([page.waitForEvent('download'), choose(page, 'Download run')]);
    const replay = parseReplay(await readFile(await download.path(), 'utf8'));
    expect(verifyReplay(readLevel(MAPS.crate.join('\n'), PUZZLE_REGISTRY), replay).result).toBe('won');
    expect(errors).toEqual([]);
  });

  test('a key spent on the wrong door comes back by gamepad, and the next step leads on', async () => {
    const { page, errors } = await open('doors');
    const counters = () =>
      page.locator('.wo-counter').evaluateAll((all) => all.map((one) => one.ariaLabel).sort());
    const pad = async (button: number) => {
      for (const pressed of [button, -1]) {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pressed }));
        await page.evaluate(
          `navigator.getGamepads = () => [${JSON.stringify({ axes: [0, 0], buttons })}]; 0`,
        );
        await runTicks(page, 2);
      }
    };
    await hold(page, 'D', 20);
    await hold(page, 'S', 5);
    expect(await counters()).toEqual(['1 coin left', '1 small key held']);
    expect(await page.locator('.wo-prompt').textContent()).toBe('E Unlock');
    await type(page, 'E');
    expect(await counters()).toContain('0 small keys held');
    await expectText(page, '.wo-goal', 'You are stuck');
    await pad(3);
    expect(await counters()).toContain('1 small key held');
    await pad(5);
    await expectText(page, '.wo-goal', 'Unlock the locked door');
    await hold(page, 'D', 2);
    await pad(2);
    await hold(page, 'D', 45);
    await runTicks(page, 60);
    await screen(page, 'won').waitFor();
    expect(errors).toEqual([]);
  });

  test('a thumb that trembles on the stick makes one step, and there is nothing to shoot with', async () => {
    const { page } = await open('crate', {
      viewport: { width: 390, height: 700 },
      hasTouch: true,
      isMobile: true,
    });
    expect(await page.locator('.wo-touch-key').allTextContents()).toEqual(['Undo', 'Next step']);
    const { fingerOn, touch } = await fingersOn(page);
    for (let flicks = 0; flicks < 3; flicks++) {
      await touch('touchStart', await fingerOn('.wo-stick', 1, 0.85, 0.8));
      await touch('touchMove', await fingerOn('.wo-stick', 1, 0.78, 0.88));
      await runTicks(page, 5);
      await touch('touchEnd');
      await runTicks(page, 14);
    }
    expect(await scores(page)).toMatch(/^Pushes 1.*\nMoves 3/);
    await page.locator('.wo-touch-key', { hasText: 'Undo' }).tap();
    await runTicks(page, 1);
    expect(await scores(page)).toMatch(/^Pushes 0.*\nMoves 2/);
  });

  test('turn-based play warns too, and a bump is no move', async () => {
    const { page } = await open('crate');
    await page.keyboard.press('Escape');
    await choose(page, 'Play turn-based');
    await choose(page, 'Play turn-based');
    await page.locator('.wo-turn-bar').waitFor();
    await type(page, 'WDDDSDDDWAAA');
    await type(page, 'AA');
    await expectText(page, '.wo-goal', 'You are stuck');
    expect(await scores(page)).toMatch(/Moves 13/);
    await type(page, 'RN');
    await expectText(page, '.wo-goal', 'Push the block right');
  });

  test('the solver is fetched for a puzzle only, and works offline', async () => {
    const host = await serveFolder(folder);
    onTestFinished(async () => void (await host.close()));
    const { page } = await openPage({ serviceWorkers: 'allow' });
    await holdFrames(page);
    await page.goto(`${host.url}levels/custom_plain/#play`);
    await reachState(page, 'intro');
    expect(page.workers()).toEqual([]);
    await page.goto(`${host.url}levels/custom_crate/`);
    const isKept = async () =>
      Boolean(navigator.serviceWorker.controller && (await caches.match(location.href)));
    await expect.poll(() => page.evaluate(isKept), PATIENTLY).toBe(true);
    await host.close();
    await page.reload();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await reachState(page, 'intro');
    await expectText(page, '.wo-scores', 'par 2');
  });
});
