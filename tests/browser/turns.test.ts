import { AxeBuilder } from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readLevel } from '../../game/level/parse.ts';
import { DungeonGame } from '../../game/turn-dungeon/game.ts';
import { FRAME_PALETTE } from '../../game/turn/index.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { FIXTURES } from '../support/paths.ts';
import { choose, holdFrames, reachState, runTicks, screen } from '../support/player.ts';
import { sharedSite } from '../support/site.ts';
import { searchTurns } from '../support/turn-search.ts';
import { SOLUTIONS } from '../support/turn-solutions.ts';

const KEYS = ['', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'KeyE', 'ShiftLeft'];
const level = readLevel(readFileSync(join(FIXTURES, 'authored/switchback.txt'), 'utf8'));

async function press(page: Page, keys: string[], ticks = 60) {
  for (const key of keys) await page.keyboard.press(key);
  await runTicks(page, ticks);
}

const keysOf = (ids: string) => [...ids].map((id) => KEYS[id]);
const line = (page: Page) => page.locator('.wo-turn-bar').getByRole('status').textContent();

describeInBrowser('turn-based play on the site', () => {
  let site;
  beforeAll(async () => void (site = await sharedSite()));
  afterAll(() => site.close());

  async function open(path: string, options: BrowserContextOptions = {}) {
    const opened = await openPage({ viewport: { width: 800, height: 600 }, ...options });
    await holdFrames(opened.page);
    await opened.page.goto(site.url + path);
    return opened;
  }

  async function openDungeon(options?: BrowserContextOptions) {
    const opened = await open('levels/switchback/', options);
    await opened.page.getByRole('switch', { name: 'Turn-based' }).check();
    await opened.page.locator('#poster [data-start]').first().click();
    await reachState(opened.page, 'intro');
    return opened;
  }

  test('a dungeon is won by keys, with undo, and its moves are kept apart from times', async () => {
    const { page, errors } = await openDungeon();
    await press(page, ['Space'], 1);
    await press(page, ['Shift+Slash', 'Escape'], 1);
    expect(await line(page), 'after the intro and the help').toMatch(/^Move 0\./);
    await press(page, ['ShiftLeft'], 15);
    expect(await line(page)).toMatch(/^Move 1\./);
    await press(page, ['KeyZ', ...keysOf('444')], 30);
    expect(await line(page)).toMatch(/^Move 3\. .*Next, the lever: 12 right and 1 up\.$/);
    await press(page, ['KeyZ', 'KeyZ', 'KeyZ'], 1);
    expect(await line(page)).toMatch(/^Move 0\. Undone\. .*15 right and 1 up\.$/);

    await press(page, keysOf('44'), 1);
    await press(page, ['KeyR'], 1);
    expect(await line(page)).toMatch(/^Move 0\. Restarted\./);
    await press(page, ['KeyZ'], 1);
    expect(await line(page)).toMatch(/^Move 2\. Restart undone\. .*13 right and 1 up\.$/);
    await press(page, ['KeyZ', 'KeyZ', 'KeyZ'], 1);
    expect(await line(page)).toMatch(/^Move 0\. Nothing to undo\./);

    const actions = searchTurns(new DungeonGame([level], 'wizard').run.world)!;
    await press(
      page,
      actions.map(({ id }) => KEYS[id]),
      70,
    );
    expect(await screen(page, 'won').textContent()).toContain(`${actions.length}`);
    const save = await page.evaluate(() => JSON.parse(localStorage.getItem('wayout:%2Fsub%2F:save')!));
    expect([save.moves, save.times, errors]).toEqual([{ switchback: actions.length }, {}, []]);

    await page.goto(site.url);
    await page.locator('#continue', { hasText: 'Continue' }).click();
    await page.locator('.wo-turn-bar').waitFor();
  });

  test('the raw view shows the frame that an agent gets, and takes its clicks', async () => {
    const { page } = await openDungeon({ viewport: { width: 844, height: 390 }, hasTouch: true });
    await page.locator('.wo-turn-bar button', { hasText: 'Wait' }).tap({ force: true });
    await press(page, [], 30);
    expect(await line(page), 'after a tap through the intro').toMatch(/^Move 0\./);
    // On a phone on its side, the touch controls must leave the bar's buttons free.
    await page.locator('.wo-touch-key', { hasText: 'Undo' }).tap();
    await page.locator('.wo-stick').waitFor();
    await page.getByRole('button', { name: '64×64' }).tap();
    const canvas = page.locator('.wo-raw canvas');
    const { width } = (await canvas.boundingBox())!;
    await canvas.click({ position: { x: (width * 50.5) / 64, y: (width * 14.5) / 64 } });
    await press(page, [], 1);
    await press(page, keysOf('2'), 1);

    const game = new DungeonGame([level], 'wizard');
    const { frame } = [{ id: 6, data: { x: 50, y: 14 } }, { id: 2 }].map((action) => game.perform(action))[1];
    const shown = await canvas.evaluate((element) => [
      ...element.getContext('2d').getImageData(0, 0, 64, 64).data,
    ]);
    const colours = Array.from(frame[0], (_, index) =>
      Buffer.from(shown.slice(index * 4, index * 4 + 3)).readUIntBE(0, 3),
    );
    expect(colours).toEqual(Array.from(frame[0], (colour) => FRAME_PALETTE[colour]));
  });

  test('the example games are played on one page, and a loss can be undone', async () => {
    const { page, errors } = await open('games/');
    await page.locator('[data-game=merge]').click();
    await reachState(page, 'playing');
    await runTicks(page, 1);
    expect(await page.locator('.wo-rules').innerText()).toMatch(/blue square.*\nMove: W A S D · Undo: Z$/);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

    await press(page, keysOf('24444'));
    await screen(page, 'lost').getByRole('button', { name: 'Undo' }).click();
    await press(page, keysOf('4'), 5);
    await choose(page, 'Undo');
    await press(page, [], 60);
    expect(await screen(page, 'lost').count(), 'undone before the screen opened').toBe(0);
    await press(page, keysOf('4'));
    await screen(page, 'lost').waitFor();
    await press(page, ['KeyZ', ...keysOf('24')]);
    await choose(page, 'Next level');
    await reachState(page, 'playing');
    await press(page, keysOf(SOLUTIONS.merge[1]));
    expect(await screen(page, 'won').textContent()).toContain('Top and tail');
    expect(errors).toEqual([]);
  });
});
