import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { remixUrl } from '../../tools/edit/share-link.ts';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import * as steps from '../support/editor.ts';
import { FIXTURES } from '../support/paths.ts';
import { buildPack, sharedSite } from '../support/site.ts';

const { eventually, mapOf, paint, press, rowOf, toldOf } = steps;
const ROOM = 'WWWWWW\nWP..XW\nW....W\nWWWWWW\n';

const drop = (page, name, text) =>
  mapOf(page).evaluate(
    (target, file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );

const paste = (page, pasted) =>
  mapOf(page).evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, pasted);

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // Half as much may still fit.
      }
    }
  });

describeInBrowser("keeping and sending the editor's work", () => {
  let site;
  beforeAll(async () => void (site = await sharedSite()));
  afterAll(() => site?.close());

  async function openEditor() {
    const opened = await openPage();
    await steps.openEditor(opened.page, site.url);
    return opened;
  }

  it("restores each tab's own work on a reload", async () => {
    const { page, context } = await openEditor();
    const other = await context.newPage();
    await steps.openEditor(other, site.url);
    await paint(page, 'Spikes', [1, 8]);
    await eventually(() => rowOf(page, 8)).toMatch(/^WS/);
    await paint(other, 'Key', [1, 8]);
    await other.reload();
    await page.reload();
    await eventually(() => rowOf(other, 8)).toMatch(/^WK/);
    await eventually(() => rowOf(page, 8)).toMatch(/^WS/);
  });

  it('loses no finished stroke when its tab is killed in the middle of the next', async () => {
    const { page, context } = await openEditor();
    await steps.nameLevel(page, 'last_words');
    await steps.choose(page, 'Spikes');
    const [first, second] = await steps.pointsOfCells(page, [1, 8], [5, 8]);
    // No timer runs, so the level never comes to rest.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.mouse.click(first.x, first.y);
    await page.mouse.move(second.x, second.y);
    await page.mouse.down();
    const session = await context.newCDPSession(page);
    session.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');

    const next = await context.newPage();
    await steps.openEditor(next, site.url);
    expect(await rowOf(next, 8)).toBe('WS.............W');
    expect(await next.getByRole('textbox', { name: 'File name' }).inputValue()).toBe('last_words');
  });

  it('can undo a clearing after a reload, and after another level was open', async () => {
    const { page } = await openEditor();
    await steps.nameLevel(page, 'mine');
    await paint(page, 'Spikes', [1, 8]);
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Delete');
    await page.reload();
    await press(page, 'New');
    await press(page, 'Open');
    await page.getByRole('button', { name: /^mine/ }).click();
    await eventually(() => rowOf(page, 8)).toMatch(/^\.+$/);
    await press(page, 'Undo');
    await eventually(() => rowOf(page, 8)).toMatch(/^WS/);

    await press(page, 'Redo');
    await press(page, 'Save');
    await press(page, 'New');
    await press(page, 'Open');
    await page.getByRole('button', { name: /^mine/ }).click();
    await toldOf(page, 'Opened');
    expect(await page.getByRole('button', { name: 'Undo' }).isEnabled()).toBe(true);
  });

  it('remixes a published level, and keeps the draft to go back to while there is room', async () => {
    const { page } = await openEditor();
    await steps.nameLevel(page, 'mine');
    await paint(page, 'Spikes', [1, 8]);
    await page.goto(remixUrl(site.url, 'custom_cold_storage'));
    await toldOf(page, 'remix_cold_storage');
    expect((await steps.downloadFile(page)).text).toBe(
      readFileSync(join(FIXTURES, 'authored/cold_storage.txt'), 'utf8'),
    );
    expect(JSON.parse((await steps.downloadFile(page, 'json')).text)).toEqual({ theme: 'frost' });

    await press(page, 'Open');
    await page.getByRole('button', { name: /^mine/ }).click();
    await eventually(() => rowOf(page, 8)).toMatch(/^WS/);

    await fillStorage(page);
    await steps.nameLevel(page, 'a_name_too_long_for_what_is_left');
    await page.getByText('Not kept').waitFor();
    await press(page, 'Open');
    await press(page, 'Delete remix_cold_storage');
    await press(page, 'Delete');
    await page.getByText('Draft kept').waitFor();
  });

  it('saves by name for the player, and asks before replacing another level', async () => {
    const { page } = await openEditor();
    await steps.nameLevel(page, 'ice_cave');
    await paint(page, 'Spikes', [1, 8]);
    await press(page, 'Save');
    await paint(page, 'Spikes', [2, 8]);
    await page.reload();
    await press(page, 'Save');
    await toldOf(page, 'Saved as');
    await press(page, 'New');
    await steps.nameLevel(page, 'ice_cave');
    await press(page, 'Save');
    await press(page, 'Cancel');
    await press(page, 'Open');
    await page
      .getByRole('region', { name: 'Saved levels' })
      .getByRole('button', { name: /^ice_cave/ })
      .click();
    await eventually(() => rowOf(page, 8)).toMatch(/^WS/);

    await page.goto(site.url);
    await press(page, 'Step inside');
    await press(page, 'Levels');
    await page.getByRole('button', { name: /Ice Cave.*Custom/ }).waitFor();
  });

  it('opens UTF-16 with its sidecar, a dropped file and pasted text, and names a bad sidecar', async () => {
    const { page } = await openEditor();
    const map = {
      name: 'ma cave.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(`\ufeff${ROOM.replaceAll('\n', '\r\n')}`, 'utf16le'),
    };
    const openWith = async (json) => {
      await press(page, 'Open');
      const sidecar = { name: 'ma cave.json', mimeType: 'application/json', buffer: Buffer.from(json) };
      await page.locator('input[type=file]').setInputFiles([map, sidecar]);
    };
    await openWith('{"theme": "forst"}');
    await page
      .getByRole('dialog')
      .getByText(/ma cave\.json, line 1: .*frost/)
      .waitFor();
    await page.getByLabel('Or paste').fill('no map');
    await press(page, 'Open what I pasted');
    await page.getByRole('dialog').getByText('neither a map').waitFor();
    expect(await page.getByLabel('Or paste').inputValue()).toBe('no map');
    await press(page, 'Close');
    await openWith('\ufeff{"theme": "cellar"}');
    await toldOf(page, /was in UTF-16.*The file is ma_cave\.txt/);
    expect(await steps.downloadFile(page)).toEqual({ name: 'ma_cave.txt', text: ROOM });
    expect(JSON.parse((await steps.downloadFile(page, 'json')).text)).toEqual({ theme: 'cellar' });

    await drop(page, 'manifest.json', '{"levels": []}');
    await toldOf(page, "not a level's sidecar");
    await steps.showTab(page, 'Details');
    expect(await page.getByRole('radio', { name: 'Cellar' }).isChecked()).toBe(true);

    const nameField = page.getByRole('textbox', { name: 'File name' });
    await nameField.focus();
    await drop(page, 'dropped.txt', ROOM.replace('P.', 'PS'));
    await toldOf(page, 'dropped');
    expect(await nameField.inputValue()).toBe('dropped');
    await eventually(() => rowOf(page, 1)).toBe('WPS.XW');
    await paste(page, ROOM.replace('P.', 'PK'));
    await eventually(() => rowOf(page, 1)).toBe('WPK.XW');

    await steps.choose(page, 'Select');
    await steps.drag(page, [2, 2]);
    await paste(page, 'S S\n');
    await eventually(() => rowOf(page, 2)).toBe('W.SS.W');
  });

  it('says once that the browser may delete drafts, unless it promises not to', async () => {
    const warningsIn = async (page, promises) => {
      await page.addInitScript((answer) => (navigator.storage.persist = async () => answer), promises);
      await steps.openEditor(page, site.url);
      await paint(page, 'Spikes', [1, 8]);
      await eventually(() => rowOf(page, 8)).toMatch(/^WS/);
      return page.getByText('may delete drafts').count();
    };
    const { page, context } = await openPage();
    expect(await warningsIn(await context.newPage(), true)).toBe(0);
    expect(await warningsIn(page, false)).toBe(1);
    await press(page, 'Get the file');
    await page.getByRole('button', { name: 'Download my_level.txt' }).waitFor();
    expect(await warningsIn(page, false)).toBe(0);
  });

  it('says that storage is blocked, offers the file, and asks before discarding', async () => {
    const { page } = await openPage();
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    );
    await steps.openEditor(page, site.url);
    await paint(page, 'Spikes', [1, 8]);
    await page
      .getByRole('alert')
      .filter({ hasText: 'not being kept' })
      .getByRole('button', { name: 'Get the file' })
      .waitFor();
    await press(page, 'New');
    await page.getByRole('button', { name: 'Download my_level.json' }).waitFor();
    await press(page, 'Cancel');
    expect((await steps.downloadFile(page)).text).toContain('W S');
    await press(page, 'New');
    await press(page, 'Discard');
    await toldOf(page, /^A new level\.Dismiss$/);
  });

  it('with no repository, shares a link that plays and remixes, and explains one cut short', async () => {
    const title = '<img src=x> & "Co"';
    const { page } = await openEditor();
    await paint(page, 'Key', [5, 5]);
    await steps.showTab(page, 'Details');
    await page.getByRole('textbox', { name: 'Title' }).fill(title);
    await page.getByRole('textbox', { name: 'Author' }).fill('Ada');
    await press(page, 'Propose this level');
    await page.getByText('This site names no repository').waitFor();
    await press(page, 'Close');
    await press(page, 'Share');
    const url = await page.getByRole('textbox', { name: 'link' }).inputValue();

    const { page: friend, errors } = await openPage();
    await friend.goto(url.slice(0, -20));
    await friend.getByText('This link was cut short').waitFor();
    await friend.goto(url);
    await friend.getByRole('heading', { level: 1, name: title }).waitFor();
    await steps.winByWalkingRight(friend);
    await friend.getByRole('link', { name: 'Remix' }).click();
    await eventually(() => rowOf(friend, 5)).toBe('W.P..K.......X.W');
    const sidecar = async () => JSON.parse((await steps.downloadFile(friend, 'json')).text);
    expect(await sidecar()).toEqual({ theme: 'keep', title });
    await press(friend, 'That is me');
    expect(await sidecar()).toMatchObject({ author: 'Ada' });
    expect(errors).toEqual([]);
  });

  it('proposes a level to the configured repository', async () => {
    const { page } = await openPage();
    const config = JSON.stringify({ site: { repository: 'ada/rooms', branch: 'master' } });
    const configured = await serveFolder(
      await buildPack({ 'wayout.config.json': config, 'levels/room.txt': ROOM }),
    );
    onTestFinished(configured.close);
    await steps.openEditor(page, configured.url);
    await steps.typeText(page, ROOM.replace(/(?<=.)(?=.)/g, ' '));
    await press(page, 'Propose this level');
    await page.getByLabel('First give it a name').fill('ROOM');
    await page.getByText('“Room” already has this name').waitFor();
    await page.getByLabel('First give it a name').fill('side door');
    await page.getByText('already has this name').waitFor({ state: 'detached' });
    const { pathname, searchParams } = new URL(
      await page.getByRole('link', { name: 'Open GitHub' }).getAttribute('href'),
    );
    expect(Object.fromEntries(searchParams)).toEqual({
      filename: 'levels/custom/side_door.txt',
      value: ROOM,
    });
    expect(pathname).toBe('/ada/rooms/new/master');
    expect(await page.getByRole('dialog').getByRole('textbox', { name: 'map' }).inputValue()).toBe(ROOM);

    const long = `${'W'.repeat(100)}\n`.repeat(100);
    await press(page, 'Close');
    await steps.typeText(page, long);
    await press(page, 'Propose this level');
    expect(await page.getByRole('dialog').getByRole('textbox', { name: 'map' }).inputValue()).toBe(long);
  });
});
