import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { cellsWithRole, NO_CELL } from '../../game/level/level.ts';
import { readLevel } from '../../game/level/parse.ts';
import { parseReplay } from '../../game/replay/parse.ts';
import { verifyReplay } from '../../game/replay/verify.ts';
import { timeOfTicks } from '../../game/modules/dungeon/words.ts';
import { recordText, SAVED_PREFIX } from '../../site/editor/records.ts';
import { solve } from '../../tools/solve/bot/solve.ts';
import { encodeRun } from '../../tools/edit/share-link.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { launchChromium } from '../support/chromium.ts';
import { FIXTURES } from '../support/paths.ts';
import {
  choose,
  clockTicks,
  holdFrames,
  pressKeysOf,
  reachState,
  runFrames,
  runTicks,
  screen,
} from '../support/player.ts';
import { sharedSite } from '../support/site.ts';

declare const sounding: Set<AudioNode>;

const KEY_PREFIX = 'wayout:%2Fsub%2F:';
const level = readLevel(await readFile(join(FIXTURES, 'authored/switchback.txt'), 'utf8'));
const { replay } = solve(level, 'wizard');

const savedLevel = (name: string, row: string) => ({
  [SAVED_PREFIX + name]: recordText({
    name,
    text: ['W'.repeat(row.length), row, 'W'.repeat(row.length)].join('\n'),
    sidecar: {},
  }),
});

async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, button)]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

describeInBrowser('the player on the built site', () => {
  let site;
  beforeAll(async () => void (site = await sharedSite()));
  afterAll(() => site.close());

  async function open(
    path: string,
    stored: Record<string, string> = {},
    options: BrowserContextOptions = {},
  ) {
    const localStorage = Object.entries(stored).map(([key, value]) => ({ name: KEY_PREFIX + key, value }));
    const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] };
    const opened = await openPage({ viewport: { width: 800, height: 600 }, storageState, ...options });
    await holdFrames(opened.page);
    await opened.page.goto(site.url + path);
    return opened;
  }

  async function start(page: Page) {
    await page.locator('#poster [data-start]').first().click();
    await reachState(page, 'intro');
    await page.keyboard.press('Enter');
    await runTicks(page, 0);
  }

  async function openTitle(stored?: Record<string, string>) {
    const opened = await open('', stored);
    await opened.page.locator('#poster [data-start]').first().click();
    await reachState(opened.page, 'playing');
    return opened;
  }

  test('is won by real keys; the run is kept, downloaded and shared; the next level follows', async () => {
    expect(cellsWithRole(level, 'gate').length).toBeGreaterThan(0);
    expect(level.key).not.toBe(NO_CELL);
    const { page, errors } = await open(
      'levels/switchback/',
      {},
      { permissions: ['clipboard-read', 'clipboard-write'] },
    );
    await start(page);
    await pressKeysOf(page, replay);
    await runTicks(page, 60);
    expect(await screen(page, 'won').innerText()).toMatch(
      new RegExp(`${timeOfTicks(replay.ticks)}\\s+New best!\\s+Par`),
    );
    expect(await page.locator('.facts [data-progress]').textContent()).toContain(timeOfTicks(replay.ticks));

    const file = await downloaded(page, 'Download run');
    expect(file.name).toBe('switchback.replay.json');
    expect(verifyReplay(level, parseReplay(file.text))).toMatchObject({ result: 'won', ticks: replay.ticks });
    expect(await page.evaluate((key) => localStorage.getItem(key), `${KEY_PREFIX}run:switchback`)).toBe(
      file.text,
    );
    await choose(page, 'Share run');
    await page.getByText('Link copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${site.url}levels/switchback/#run=${encodeRun(parseReplay(file.text))}`);

    await page.evaluate('window.samePage = true');
    await choose(page, /^Next/);
    await page.locator('h1', { hasText: 'Cold Storage' }).waitFor();
    expect([page.url(), await page.title()]).toEqual([
      expect.stringContaining('cold_storage'),
      expect.stringContaining('Cold Storage'),
    ]);
    await page.goBack();
    await page.locator('h1', { hasText: 'SWITCHBACK' }).waitFor();
    await reachState(page, 'playing');
    expect([page.url(), await page.evaluate('samePage')]).toEqual([`${site.url}levels/switchback/`, true]);
    expect(errors).toEqual([]);
  });

  test('shows each screen, from the title scene to a lost level', async () => {
    const save = {
      completed: ['switchback'],
      times: { switchback: 61.5 },
      times_set_on: { switchback: { hash: 'old' } },
    };
    const { page, errors } = await openTitle({ save: JSON.stringify(save), ...savedLevel('trap', 'WPNWXW') });
    await page.getByRole('button', { name: 'Continue: Cold Storage' }).last().waitFor();
    await choose(page, 'Heroes');
    await screen(page, 'heroes').waitFor();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await choose(page, 'Levels');
    const levels = await screen(page, 'levels').innerText();
    expect(levels).toMatch(/SWITCHBACK\s+1:01.50 \(older map\)/);
    expect(levels).toMatch(/Trap\s+Not yet won\s+Custom/);
    await choose(page, /Trap/);
    expect(await screen(page, 'intro').innerText()).toMatch(/Trap\s+Shiggy/);
    await page.keyboard.press('Enter');
    await reachState(page, 'playing');
    await runTicks(page, 1);
    expect(await page.locator('.wo-goal').innerText()).toBe('There is no way out');

    await page.keyboard.press('Escape');
    await choose(page, 'Help');
    expect(await screen(page, 'help').innerText()).toContain('Chasers come straight at you');
    await page.keyboard.press('Escape');
    await choose(page, 'Resume');
    await runTicks(page, 450);
    expect(await screen(page, 'lost').innerText()).toMatch(/Trap\s+Caught by a chaser after 0:0/);
    await page.keyboard.press('KeyR');
    await reachState(page, 'playing');
    await runTicks(page, 1);
    expect(await page.locator('.wo-health').innerText()).toMatch(/Shiggy\s+70/);
    expect(errors).toEqual([]);
  });

  test('reports a damaged save, and imports and exports one', async () => {
    const { page } = await openTitle({ save: '{"completed": [', 'run:level_1': 'a run' });
    await page.getByText('Your save is damaged').waitFor();
    await choose(page, 'Settings');
    expect((await downloaded(page, 'Download damaged save 1')).text).toBe('{"completed": [');
    const buffer = Buffer.from('{"completed": [1, "switchback"], "settings": {"sound": false}, "hats": 2}');
    await page
      .locator('.wo-host [type=file]')
      .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer });
    await page.getByRole('switch', { name: 'Sound', checked: false }).waitFor();
    expect(JSON.parse((await downloaded(page, 'Export save')).text)).toMatchObject({
      version: 1,
      completed: ['level_2', 'switchback'],
      hats: 2,
      runs: { level_1: 'a run' },
    });
    expect(await page.locator('.wo-primary').textContent()).toBe('Continue: Cold Storage');
  });

  test('is played by touch on a phone', async () => {
    const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
    const { page, context } = await open('', savedLevel('door', 'WPLGXW'), phone);
    await page.locator('#poster [data-start]').first().tap();
    await page.locator('.wo-host').getByRole('button', { name: 'Levels' }).tap();
    await page.getByRole('button', { name: /Door/ }).tap();
    await reachState(page, 'intro');
    expect(await page.locator('.wo-host').boundingBox()).toEqual({ x: 0, y: 0, ...phone.viewport });

    const fingerOn = async (selector: string, across: number, id: number) => {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      return { x: x + width * across, y: y + height / 2, id };
    };
    const touchPoints = [await fingerOn('.wo-stick', 0.9, 1), await fingerOn('[data-action="use"]', 0.5, 2)];
    await (
      await context.newCDPSession(page)
    ).send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.locator('.wo-held').waitFor();
    await runTicks(page, 90);
    expect(await screen(page, 'won').isVisible()).toBe(true);
  });

  test('fires the ability at once on Shift, and gives it back if ? or Tab follows', async () => {
    const { page } = await open('levels/switchback/');
    await start(page);
    const phase = () => page.locator('.wo-ring').getAttribute('data-phase');
    for (const [key, after] of [
      ['Slash', 'ready'],
      ['Tab', 'ready'],
      ['KeyD', 'active'],
    ]) {
      await page.keyboard.down('ShiftLeft');
      await runTicks(page, 12);
      expect(await phase()).toBe('active');
      await page.keyboard.press(key);
      await page.keyboard.up('ShiftLeft');
      await runTicks(page, 2);
      if (key === 'Slash') await choose(page, 'Back');
      if (key === 'Tab') await choose(page, 'Resume');
      await runTicks(page, 2);
      expect(await phase(), key).toBe(after);
    }
  });

  test('is silent until a gesture, and while paused', async () => {
    const { page } = await openPage();
    await page.addInitScript(`{
      window.sounding = new Set();
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        sounding.add(this);
        this.addEventListener('ended', () => sounding.delete(this));
        start.call(this, when);
      };
      // Playwright's own look at the page counts as a gesture, so the page reports by itself.
      new MutationObserver((_, observer) => {
        if (!document.querySelector('.wo-host[data-state=intro]')) return;
        observer.disconnect();
        console.info('notes before a gesture: ' + sounding.size);
      }).observe(document, { subtree: true, attributes: true });
    }`);
    const report = page.waitForEvent('console', (message) => message.text().startsWith('notes'));
    await page.goto(`${site.url}levels/switchback/#play`);
    expect((await report).text()).toBe('notes before a gesture: 0');
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => sounding.size > 0);
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => sounding.size === 0);
    const notesInPause = await page.evaluate(`new Promise((done) => {
      let most = 0;
      let looks = 0;
      // Its timer has the period of the one that queues notes.
      setInterval(() => { most = Math.max(most, sounding.size); if (++looks === 4) done(most); }, 150);
    })`);
    expect(notesInPause).toBe(0);
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => sounding.size > 0);
  });

  test('runs at the same speed at 30, 60 and 144 Hz', async () => {
    const { page } = await open('levels/switchback/');
    await start(page);
    for (const hertz of [30, 60, 144]) {
      const before = await clockTicks(page);
      await runFrames(page, hertz / 2, hertz);
      expect(Math.abs((await clockTicks(page)) - before - 30)).toBeLessThanOrEqual(1);
    }
  });

  test('gains no listener, element or texture in 50 restarts', async () => {
    // Each note of the music has a listener for as long as it sounds.
    const { page, context } = await open(
      'levels/switchback/',
      { save: '{"settings": {"sound": false}}' },
      { viewport: { width: 400, height: 300 } },
    );
    await start(page);
    const devtools = await context.newCDPSession(page);
    const restartAndCount = async (times: number) => {
      await page.evaluate(`(async () => {
        for (let left = ${times}; left > 0; left--) {
          document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyR', bubbles: true }));
          while (document.querySelector('.wo-host').dataset.state !== 'playing') await new Promise((done) => setTimeout(done));
          nextFrame(17);
        }
      })()`);
      expect(await clockTicks(page)).toBeLessThanOrEqual(2);
      await page.screenshot();
      await devtools.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      return {
        nodes,
        jsEventListeners,
        textures: Number(await page.locator('.wo-view').getAttribute('data-textures')),
      };
    };
    const before = await restartAndCount(2);
    const after = await restartAndCount(50);
    expect(before.textures).toBeGreaterThan(0);
    expect(after.textures).toBe(before.textures);
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
    // The page's own notices come and go, but a leak would be at least one node a restart.
    expect(after.nodes - before.nodes).toBeLessThan(25);
  });

  test('plays with WebGL disabled', async () => {
    const browser = await launchChromium(['--disable-3d-apis']);
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 800, height: 600 } });
    page.setDefaultTimeout(60_000);
    await holdFrames(page);
    await page.goto(`${site.url}levels/switchback/`);
    expect(await page.evaluate(() => document.createElement('canvas').getContext('webgl2'))).toBeNull();
    await start(page);
    await pressKeysOf(page, { inputs: replay.inputs.slice(0, 2) });
    expect(await clockTicks(page)).toBe(replay.inputs[0][1] + replay.inputs[1][1]);
    expect(new Set(await pixelsOf(page)).size).toBeGreaterThan(20);
  });

  test('draws the ghost of the best run, unless that is turned off', async () => {
    const { page } = await open('levels/switchback/');
    await page.evaluate('Math.random = () => 0.5');
    await start(page);
    const pictureWith = async (ghost: boolean, run = JSON.stringify(replay)) => {
      const save = JSON.stringify({ settings: { ghost, sound: false, reduced_motion: true } });
      // As another tab would change them.
      await page.evaluate(
        (entries) => void (Object.assign(localStorage, entries), dispatchEvent(new Event('storage'))),
        { [`${KEY_PREFIX}save`]: save, [`${KEY_PREFIX}run:switchback`]: run },
      );
      await page.keyboard.press('KeyR');
      await reachState(page, 'playing');
      await runTicks(page, 20);
      return (await pixelsOf(page)).join();
    };
    const without = await pictureWith(false);
    expect((await pictureWith(true)) === without).toBe(false);
    expect((await pictureWith(true, 'damaged')) === without).toBe(true);
  });

  test('plays the solution back, with pause, speed and seeking', async () => {
    const { page, errors } = await open('levels/switchback/');
    await page.locator('details:has([data-start="watch"]) > summary').click();
    await page.locator('[data-start="watch"]').first().click();
    await reachState(page, 'playing');
    const after = async (ticks: number) => (await runTicks(page, ticks), clockTicks(page));
    expect(await after(10)).toBe(10);
    await choose(page, 'Speed 1×');
    expect(await after(10)).toBe(30);
    await page.keyboard.press('Space');
    expect(await after(10)).toBe(30);
    await page.getByRole('slider', { name: 'Position' }).fill('400');
    expect(await after(1)).toBe(400);
    for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key);
    expect(await after(10), 'with the focus on the slider').toBe(300);
    await choose(page, 'Your turn');
    await runTicks(page, 2);
    await reachState(page, 'intro');
    expect(errors).toEqual([]);
  });

  test('verifies a shared run, and refuses a forged or cut one', async () => {
    const { page } = await open(`levels/switchback/#run=${encodeRun(replay)}`);
    await page.getByText(`Verified: wins in ${timeOfTicks(replay.ticks)}`).waitFor();
    const refusals = [
      [encodeRun({ ...replay, ticks: 60 }), 'desynchronised'],
      [encodeRun({ ...replay, level: '0'.repeat(16) }), 'another version of the map'],
      [encodeRun(replay).slice(0, 40), 'cut short'],
    ];
    for (const [fragment, cause] of refusals) {
      await page.goto(`${site.url}levels/switchback/#run=${fragment}`);
      await screen(page, 'error').getByText(cause).waitFor();
    }
  });
});

/** The colours of the game's canvas, one number a pixel. */
function pixelsOf(page: Page) {
  return page
    .locator('.wo-view canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const context = new OffscreenCanvas(160, 120).getContext('2d');
      context.drawImage(canvas, 0, 0, 160, 120);
      return [...new Uint32Array(context.getImageData(0, 0, 160, 120).data.buffer)];
    });
}
