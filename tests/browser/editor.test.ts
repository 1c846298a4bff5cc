import { AxeBuilder } from '@axe-core/playwright';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { lintMap } from '../../tools/lint/lint-map.ts';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import * as steps from '../support/editor.ts';
import { buildPack, sharedSite } from '../support/site.ts';

const { choose, drag, eventually, link, paint, press, problemsOf, rowOf, rowsOf, toldOf, typeMap } = steps;

async function findingsIn(page, part) {
  // Its legacy mode needs no second page, and the editor has no frames.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.include(part).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

describeInBrowser('drawing in the editor', () => {
  let site;
  beforeAll(async () => void (site = await sharedSite()));
  afterAll(() => site?.close());

  async function openEditor(options = {}) {
    const opened = await openPage(options);
    await steps.openEditor(opened.page, site.url);
    return opened;
  }

  it('takes a level from a flagged mistake to a won test, a run by the bot and a download', async () => {
    const { page, errors } = await openEditor();
    await paint(page, 'Wall', [8, 1], [8, 9]);
    await paint(page, 'Gate', [8, 5]);
    await paint(page, 'Lever', [11, 3]);
    await problemsOf(page).filter({ hasText: 'unbeatable' }).waitFor();

    await press(page, 'Undo');
    await paint(page, 'Lever', [7, 4]);
    await link(page, [7, 4], [8, 5]);
    await page.getByText('It can be won by going to').waitFor();
    await steps.winPlayTest(page);

    await press(page, 'Let the bot try');
    await page.getByText('The bot won with 5 of the 5 heroes.').waitFor();
    await press(page, 'Watch the Wizard');
    await page.locator('.wo-host[data-state=playing]').waitFor();
    await page.keyboard.press('F5');
    await press(page, 'Help');
    await page.keyboard.press('F5');
    await press(page, 'Stop the test');
    await press(page, 'Test');
    await page.locator('.wo-host').waitFor();
    await page.goBack();
    await steps.mapOf(page).waitFor();
    expect(await page.locator('.wo-host').count()).toBe(0);

    await steps.nameLevel(page, 'Höhle 2');
    await steps.showTab(page, 'Details');
    await choose(page, 'Frost');
    const map = await steps.downloadFile(page);
    expect(map.name).toBe('Hohle_2.txt');
    expect(map.text.split('\n')[5].replaceAll(' ', '')).toBe('W.P.....G2....X.W');
    expect(lintMap(map.text).diagnostics).toEqual([]);
    expect(JSON.parse((await steps.downloadFile(page, 'json')).text)).toEqual({
      theme: 'frost',
      title: 'Höhle 2',
    });
    expect(errors).toEqual([]);
  });

  it('finishes a box with the brush that began it', async () => {
    const { page } = await openEditor();
    await choose(page, 'Box');
    await choose(page, 'Crate');
    const [from, to] = await steps.pointsOfCells(page, [2, 7], [3, 8]);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.keyboard.press(']');
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await eventually(() => rowOf(page, 8)).toBe('W.OO...........W');
  });

  it('boxes, fills, picks, moves, pastes and resizes, each as one step', async () => {
    const { page } = await openEditor();
    const row = () => rowOf(page, 8);
    await choose(page, 'Box');
    await paint(page, 'Crate', [2, 7], [3, 8]);
    await choose(page, 'Fill');
    await choose(page, 'Variant 3');
    await drag(page, [2, 7]);
    await eventually(row).toBe('W.O3O3...........W');

    await choose(page, 'Select');
    await drag(page, [2, 7], [3, 8]);
    await drag(page, [2, 7], [4, 7], [5, 7]);
    await page.keyboard.press('Control+c');
    await drag(page, [12, 7]);
    await page.keyboard.press('Control+v');
    await eventually(row).toBe('W....O3O3.....O3O3.W');

    await choose(page, 'Pick');
    await drag(page, [0, 0]);
    await drag(page, [1, 8], [3, 8]);
    await press(page, 'Resize');
    await page.getByLabel('Width').fill('14');
    await page.getByText('This drops: exit, crate × 2.').waitFor();
    await press(page, 'Resize and drop them');
    await eventually(row).toBe('WWWW.O3O3.....O3W');

    for (let step = 0; step < 4; step++) await press(page, 'Undo');
    await eventually(row).toBe('W.O3O3...........W');
  });

  it('leads from a problem to where it is mended', async () => {
    const { page } = await openEditor();
    const goTo = (rule) => problemsOf(page).filter({ hasText: rule }).getByRole('button').first().click();
    const wall = 'W'.repeat(70);
    await typeMap(page, [wall, `WP.O${'.'.repeat(64)}XW`, wall].join('/').replace(/(?<=\w|\.)(?!\/)/g, ' '));
    await steps.showTab(page, 'Problems');
    for (let step = 0; step < 5; step++) await press(page, 'Zoom in');
    await goTo('unbeatable');
    expect(await page.locator('.ed-place').textContent()).toBe('Row 2, column 4: crate');
    expect(await problemsOf(page).first().textContent()).not.toMatch(/\d:\d/);
    const map = await steps.mapOf(page).boundingBox();
    const [crate, exit] = await steps.pointsOfCells(page, [3, 1], [68, 1]);
    expect([crate.x > map.x, exit.x < map.x + map.width]).toEqual([true, true]);

    await typeMap(page, 'WWWWW/W..XW/WWWWW');
    await steps.showTab(page, 'Problems');
    await goTo('missing-start');
    await drag(page, [1, 1]);
    await eventually(() => rowOf(page, 1)).toBe('WP.XW');
  });

  it('keeps the meaning of a level through an edit, or says how it changed', async () => {
    const { page } = await openEditor();
    await typeMap(page, 'WWWWWWWWWW/WP..O..K.X/WL..G....W/W...O....W/WWWWWWWWWW');
    await press(page, 'Resize');
    await page.getByLabel('Height').fill('7');
    await page.keyboard.press('Enter');
    await eventually(() => rowOf(page, 5)).toBe('W...W....W');
    await paint(page, 'Floor', [4, 5]);
    await toldOf(page, 'a way round the gate at row 3, column 5');
    await paint(page, 'Wall', [7, 1]);
    await toldOf(page, 'The key at row 2, column 8 is gone');
    await paint(page, 'Exit', [9, 3]);
    await eventually(() => rowOf(page, 1)).toBe('WP..O..W.W');
    await steps.nameLevel(page, '洞窟');
    await toldOf(page, /my_level\.txt.*Its title is “洞窟”/);

    await typeMap(page, 'WWWWWW/WPL..W/W.S.XW/W....W/WWWWWW');
    await choose(page, 'Select');
    await drag(page, [1, 1], [2, 2]);
    await press(page, 'Mirror');
    await eventually(() => rowsOf(page)).toBe('WWWWWW/WLP..W/WS..XW/W....W/WWWWWW');
    await press(page, 'Rotate');
    await eventually(() => rowsOf(page)).toBe('WWWWWW/WSL..W/W.P.XW/W....W/WWWWWW');
    await press(page, 'Select all');
    await press(page, 'Rotate');
    await eventually(() => rowsOf(page)).toBe('WWWWW/W..SW/W.PLW/W...W/W.X.W/WWWWW');
  });

  it('tells what typing did, even if the text is left without a pause', async () => {
    const { page } = await openEditor();
    const pane = await steps.textPane(page);
    await pane.focus();
    // All in one task, so that the work cannot come to rest in between.
    await pane.evaluate((text) => {
      text.value = text.value.replace('X', '.');
      text.dispatchEvent(new Event('input'));
      text.blur();
      document.getElementById('tab-problems').click();
    });
    await toldOf(page, 'The exit at row 6, column 14 is gone');
  });

  it('draws while its checks are held up, and then tells all that the edits did', async () => {
    const { page, context } = await openPage();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await context.route(/checks\.worker/, (route) => released.then(() => route.continue()));
    await steps.openEditor(page, site.url);
    await paint(page, 'Wall', [13, 5]);
    await paint(page, 'Spikes', [1, 8]);
    expect(await page.locator('.ed-tally').textContent()).toBe('Checking…');
    release();
    await toldOf(page, 'The exit at row 6, column 14 is gone');
    await problemsOf(page).filter({ hasText: 'missing-exit' }).waitFor();
  });

  it('tells what a level is like, and follows the edits', async () => {
    const { page, errors } = await openEditor();
    const picture = () => page.locator('.ed-map > canvas').evaluate((canvas) => canvas.toDataURL());
    const layer = (name) => page.locator('.ed-layer').filter({ hasText: name });
    await typeMap(page, 'WWWWWWWW/WPL.G.XW/W...W..W/WWWWWWWW');
    await steps.showTab(page, 'Design');
    await page.getByText('The shortest route takes 5 moves').waitFor();
    expect(await layer('Required triggers').textContent()).toMatch(/1$/);
    await paint(page, 'Floor', [4, 2]);
    await page.getByText('The lever at row 2, column 3 can be skipped').waitFor();
    expect(await layer('Gates that guard nothing').textContent()).toMatch(/1$/);
    expect(await findingsIn(page, '.ed-side')).toEqual([]);

    const plain = await picture();
    await layer('Heat').click();
    await eventually(async () => (await picture()) === plain).toBe(false);
    await press(page, 'Enlarge the progression graph');
    const graph = page.getByRole('dialog').getByRole('img');
    await eventually(() => graph.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  });

  it('links a switch, plays a dead end back, and takes it as meant', async () => {
    const folder = await buildPack({
      'wayout.config.json': '{ "tiles": "wayout:puzzle" }',
      'levels/custom/a.txt': 'WWWW\nWPXW\nWWWW\n',
    });
    const puzzles = await serveFolder(folder);
    onTestFinished(puzzles.close);
    const { page, errors } = await openPage();
    await steps.openEditor(page, puzzles.url);
    await typeMap(page, 'WWWWWWWW/WPI.U.XW/WWWWWWWW');
    await link(page, [2, 1], [4, 1]);
    await toldOf(page, 'flips the shutter at row 2, column 5, as pair 2');

    await typeMap(page, 'WWWWWWW/W.+P+XW/WWW!WWW/WWWWWWW');
    await steps.showTab(page, 'Problems');
    await press(page, 'Watch it happen');
    await page.getByText('Stops unfinished at').waitFor();
    const timeline = page.getByRole('slider');
    await eventually(() => timeline.evaluate(({ value, max }: HTMLInputElement) => value === max)).toBe(true);
    expect(await page.getByText('Playback has stopped').count()).toBe(0);
    await press(page, 'Stop the test');
    await press(page, 'It is meant');
    await page.getByRole('button', { name: 'No problems' }).waitFor();
    expect(JSON.parse((await steps.downloadFile(page, 'json')).text).deadEnds).toBe('meant');
    expect(errors).toEqual([]);
  });

  it('checks a level offline', async () => {
    const { page, context } = await openEditor({ serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await paint(page, 'Wall', [8, 1], [8, 9]);
    await toldOf(page, 'can no longer be won');
    await problemsOf(page).filter({ hasText: 'unbeatable' }).waitFor();
    await steps.showTab(page, 'Design');
    await page.getByText('The level cannot be won').waitFor();
  });

  it('repaints in pieces exactly what it would paint afresh', async () => {
    const { page } = await openEditor();
    const picture = () => page.locator('.ed-map > canvas').evaluate((canvas) => canvas.toDataURL());
    await steps.typeText(page, `P${'.'.repeat(34)}LG\n${`${'.'.repeat(37)}\n`.repeat(4)}`);
    await paint(page, 'Torch', [15, 2]);
    await paint(page, 'Gate', [2, 0]);
    await page.getByRole('status').filter({ hasText: /error/ }).waitFor();
    await eventually(() => rowOf(page, 0)).toMatch(/^P\.G/);

    const fresh = await page.context().newPage();
    await steps.openEditor(fresh, site.url);
    await steps.showTab(fresh, 'Text');
    const freshPicture = () => fresh.locator('.ed-map > canvas').evaluate((canvas) => canvas.toDataURL());
    await eventually(async () => (await picture()) === (await freshPicture())).toBe(true);

    // While a stroke is held, only the cells round it are drawn again.
    const pixels = (url) =>
      sharp(Buffer.from(url.split(',')[1], 'base64'))
        .raw()
        .toBuffer();
    const difference = async () => {
      const [a, b] = [await pixels(await picture()), await pixels(await freshPicture())];
      return a.reduce((most, level, at) => Math.max(most, Math.abs(level - b[at])), 0);
    };
    await choose(page, 'Torch');
    const [{ x, y }] = await steps.pointsOfCells(page, [30, 3]);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await eventually(difference).toBeGreaterThan(100);
    await paint(fresh, 'Torch', [30, 3]);
    // The smooth edge of a line rounds a little differently where it is clipped.
    await eventually(difference).toBeLessThan(8);
  });

  it('keeps text that it cannot read with certainty, until it is mended', async () => {
    const { page } = await openEditor();
    const typed = '# my cave\nWWWWWW\nWP..XW\nW....W\nWWWWWW\n';
    await steps.typeText(page, typed);
    await page.getByText('the canvas shows a guess').waitFor();
    await paint(page, 'Spikes', [3, 2]);
    expect((await steps.downloadFile(page)).text).toBe(typed);

    await steps.showTab(page, 'Problems');
    await problemsOf(page).getByRole('button', { name: /^Fix/ }).click();
    await paint(page, 'Spikes', [3, 2]);
    await eventually(() => rowOf(page, 2)).toBe('W..S.W');

    await steps.typeText(page, 'W W W W W W\nW P     X W\nW . . . . W\nW W W W W W\n');
    expect(await page.getByText('the canvas shows a guess').isVisible()).toBe(true);
  });

  it('can be used by keyboard alone, and has no accessibility finding', async () => {
    const { page } = await openEditor();
    const type = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    const spoken = () => page.locator('.ed-spoken').textContent();
    await type('Escape ArrowDown r Space Shift+ArrowRight Space e End Space');
    expect(await spoken()).toBe('Row 3, column 16: floor.');
    await page.getByRole('status').filter({ hasText: /error/ }).waitFor();
    expect(await findingsIn(page, 'html')).toEqual([]);

    await type('Home');
    await problemsOf(page).getByRole('button').first().press('Enter');
    expect(await spoken()).toMatch(/^Row 3, column 16: floor\. \w/);
    await type('Control+z ] ] ArrowDown Home ArrowRight');
    await page.keyboard.down('Space');
    await type('ArrowRight ArrowRight');
    await page.keyboard.up('Space');
    await eventually(() => rowOf(page, 3)).toBe('W..P...........W');
    expect(await rowOf(page, 2)).toBe('WWWWWWW........W');

    await type('?');
    expect(await findingsIn(page, 'dialog')).toEqual([]);
  });

  it('fits a phone either way up, and paints with one finger and zooms with two', async () => {
    const { page, context } = await openEditor({
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      isMobile: true,
    });
    for (const [width, height, leastShare] of [
      [844, 340, 0.55],
      [320, 568, 0.3],
    ]) {
      await page.setViewportSize({ width, height });
      await page.getByRole('button', { name: 'Menu' }).tap();
      await page.getByRole('button', { name: 'Save' }).tap();
      const [map, notice] = [await steps.mapOf(page).boundingBox(), await steps.noticeOf(page).boundingBox()];
      expect((map.width * map.height) / (width * height)).toBeGreaterThan(leastShare);
      expect(notice.y).toBeGreaterThanOrEqual(map.y + map.height);
      const panel = await page.getByRole('tabpanel').boundingBox();
      for (const name of ['Lever', 'Gate', 'Key']) {
        const label = await page.getByRole('tabpanel').getByText(name, { exact: true }).boundingBox();
        expect(label.y + label.height).toBeLessThan(Math.min(height, panel.y + panel.height));
      }
      const overflow = (element) => element.scrollWidth - element.clientWidth;
      expect(await page.locator('html').evaluate(overflow)).toBe(0);
      for (const role of ['tabpanel', 'tablist'] as const)
        expect(await page.getByRole(role).evaluate(overflow)).toBe(0);
    }

    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const cellSize = async () => (await page.locator('.ed-cursor').boundingBox()).width;
    const [a, b, c] = await steps.pointsOfCells(page, [4, 7], [6, 7], [8, 7]);
    const [first, before] = [{ ...c, id: 0 }, await cellSize()];

    await touch('touchStart', a);
    await touch('touchMove', b);
    await touch('touchEnd');
    await touch('touchStart', first);
    await touch('touchStart', first, { ...b, id: 1 });
    await touch('touchMove', first, { ...a, id: 1 });
    await touch('touchEnd');

    await eventually(cellSize).toBeCloseTo(2 * before, 0);
    await eventually(() => rowOf(page, 7)).toBe('W...WWW........W');
  });
});
