import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { launchChromium } from '../support/chromium.ts';
import { tempFolder } from '../support/cli.ts';
import { walkRightToWin } from '../support/hostile-pack.ts';
import { holdFrames, runTicks, screen } from '../support/player.ts';
import { buildPack } from '../support/site.ts';
import { SOLUTIONS } from '../support/turn-solutions.ts';

const ROOM = 'WWWWWWWWW\nW.......W\nW.P...X.W\nW.......W\nW.......W\nWWWWWWWWW\n';
const PHONE = { viewport: { width: 360, height: 640 } };
const PATIENTLY = { timeout: 60_000 };
const ADDED = { 2: '2025-03-01', 3: '2025-06-01' };
const KEYS = ['', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const MAZE = SOLUTIONS.maze;

async function winByTurns(page, actions) {
  await page.locator('.wo-host:is([data-state=intro], [data-state=playing])').waitFor();
  await page.keyboard.press('Space');
  await runTicks(page, 1);
  for (const action of actions) await page.keyboard.press(KEYS[action]);
  await runTicks(page, 120);
  await screen(page, 'won').waitFor();
}

describeInBrowser('a gallery of two pages, built without its address', () => {
  let site;
  const titles = (page) => page.locator('.card:visible h3').allTextContents();

  beforeAll(async () => {
    const levels = Array.from({ length: 40 }, (_, index) => {
      return {
        id: `room_${index + 1}`,
        title: `Room ${index + 1}`,
        file: 'room.txt',
        added: ADDED[index + 1],
      };
    });
    const files = { 'levels/manifest.json': JSON.stringify({ levels }), 'levels/room.txt': ROOM };
    site = await serveFolder(await buildPack(files, ['--base', '/a/']), '/a/');
  });
  afterAll(() => site?.close());

  /** Playwright turns the back/forward cache off, as does the headless shell, and visitors have it on. */
  async function pageThatBackKeeps() {
    const browser = await launchChromium(['--enable-bfcache'], ['--disable-back-forward-cache']);
    onTestFinished(() => browser.close());
    return browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  }

  test.each([true, false])('Back finds its place and a win, with the page kept: %s', async (kept) => {
    const page = kept ? await pageThatBackKeeps() : (await openPage(PHONE)).page;
    // Playwright loses sight of a page that comes out of that cache.
    const devTools = await page.context().newCDPSession(page);
    const read = (expression) =>
      devTools
        .send('Runtime.evaluate', { expression, returnByValue: true })
        .then(({ result }) => result.value);
    await page.goto(`${site.url}levels/?progress=open`);
    await page.getByRole('button', { name: 'Show more' }).click();
    await page.getByRole('link', { name: 'Room 38' }).hover();
    const scrolled = await read('window.visited = true, scrollY');
    await page.getByRole('link', { name: 'Room 38' }).click();
    await page.waitForURL('**/room_38/');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await walkRightToWin(page);
    // The page may be gone before it can answer. What follows shows that it went back.
    await read('history.back()').catch(() => {});
    const lastCards = `[...document.querySelectorAll('#found h3')].slice(35).map((one) => one.textContent)`;
    await expect.poll(() => read(lastCards), PATIENTLY).toEqual(['Room 36', 'Room 37', 'Room 39', 'Room 40']);
    expect(await read('[window.visited === true, scrollY]')).toEqual([kept, scrolled]);
  });

  test('searches from its second page, and finds and marks what is new', async () => {
    const { page, errors } = await openPage();
    await page.clock.setFixedTime('2025-06-10');
    await page.goto(`${site.url}gallery/2/`);
    await page.getByLabel('Sort').selectOption('Newest first');
    await page.getByText('40 levels found').waitFor();
    expect([await page.textContent('h1'), page.url()]).toEqual(['Levels', `${site.url}levels/?sort=newest`]);
    expect(await page.title()).not.toContain('2');
    expect((await titles(page)).slice(0, 3)).toEqual(['Room 3', 'Room 2', 'Room 1']);
    expect(await page.locator('.card:has(.new:visible) h3').allTextContents()).toEqual(['Room 3']);
    await page.getByRole('button', { name: 'Clear' }).click();
    expect([await page.textContent('h1'), page.url()]).toEqual(['Levels, page 2', `${site.url}gallery/2/`]);
    const feed = await (await fetch(`${site.url}feed.xml`)).text();
    expect(feed.match(/(?<=<pubDate>)[^<]+/g)).toEqual([
      'Sun, 01 Jun 2025 00:00:00 GMT',
      'Sat, 01 Mar 2025 00:00:00 GMT',
    ]);
    expect(errors).toEqual([]);
  });

  test('marks a level as new on its own page too, until it is won', async () => {
    const { page } = await openPage();
    await page.clock.setSystemTime('2025-06-10');
    await page.goto(`${site.url}levels/room_3/`);
    const mark = page.getByText('New', { exact: true });
    await mark.waitFor();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await walkRightToWin(page);
    await mark.waitFor({ state: 'detached' });
  });

  test('gives embed code that works on another site, on a phone, with storage blocked', async () => {
    const { page, context, errors } = await openPage({
      ...PHONE,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await context.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('Site data is blocked.', 'SecurityError');
      };
      Object.defineProperty(window, 'localStorage', { get: refuse });
      Object.defineProperty(navigator, 'serviceWorker', { get: refuse });
      LockManager.prototype.request = async () => refuse();
    });
    await page.goto(`${site.url}levels/room_1/`);
    await page.getByText('Embed this level').click();
    await page.getByRole('button', { name: 'Copy the code' }).click();
    await page.getByText('Copied').waitFor();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    const blog = await serveFolder(tempFolder({ 'index.html': `<link rel="icon" href="data:,">${code}` }));
    onTestFinished(blog.close);
    await page.goto(blog.url);
    await page.frameLocator('iframe').getByRole('button', { name: 'Play' }).click();
    await page.frameLocator('iframe').locator('.wo-host[data-state=intro]').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(errors).toEqual([]);
  });

  test('shows the best moves of a turn-based win', async () => {
    const { page } = await openPage(PHONE);
    await holdFrames(page);
    await page.goto(`${site.url}levels/room_1/`);
    await page.getByLabel('Turn-based').check();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await winByTurns(page, '4444');
    expect(await page.textContent('.facts [data-progress]')).toBe('✓ Won in 4 moves');
    await page.goto(`${site.url}levels/`);
    expect(await page.locator('[data-progress]:visible').allTextContents()).toEqual(['✓ Won in 4 moves']);
  });

  test('shows progress in the small games, and goes on from there', async () => {
    const { page, errors } = await openPage(PHONE);
    await holdFrames(page);
    await page.goto(`${site.url}games/`);
    const maze = page.locator('.game').first();
    await maze.getByRole('button', { name: 'Play Maze' }).click();
    await winByTurns(page, MAZE[0]);
    await page.reload();
    await maze.getByText('1 of 2 won').waitFor();
    await maze.getByRole('button', { name: 'Continue Maze' }).click();
    await winByTurns(page, MAZE[1]);
    await maze.getByText('✓ Finished').waitFor();
    expect(await maze.locator('[data-progress]').allTextContents()).toEqual(
      MAZE.map((keys) => `✓ Won in ${keys.length} moves`),
    );
    await maze.locator('[data-level]').last().click();
    await winByTurns(page, MAZE[1]);
    expect(errors).toEqual([]);
  });
});
