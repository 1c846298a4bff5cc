import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { walkRightToWin } from '../support/hostile-pack.ts';
import { screen } from '../support/player.ts';
import { buildPack } from '../support/site.ts';

const ROOM = 'WWWWWWWWW\nW.......W\nW.P...X.W\nW.......W\nW.......W\nWWWWWWWWW\n';
const VAULTS = '<b>Vaults</b> & "more"';
const entries = (file: string, ...ids: string[]) => ids.map((id) => ({ id, file }));

describeInBrowser('a site with two campaigns', () => {
  let site;

  beforeAll(async () => {
    const manifest = {
      title: 'The Keep',
      levels: entries('room.txt', 'a1', 'a2'),
      campaigns: [{ title: VAULTS, levels: entries('coin.txt', 'b1', 'b2') }],
    };
    const folder = await buildPack({
      'wayout.config.json': '{ "tiles": "wayout:puzzle" }',
      'levels/manifest.json': JSON.stringify(manifest),
      'levels/room.txt': ROOM,
      'levels/coin.txt': ROOM.replace('P..', 'P.$'),
      'levels/extra.txt': ROOM,
    });
    site = await serveFolder(folder);
  });
  afterAll(() => site?.close());

  test('numbers each from 1, and says what the desktop game can load', async () => {
    const { levels } = await (await fetch(`${site.url}levels.json`)).json();
    expect(levels.map(({ id, campaign, number, desktop }) => [id, campaign, number, desktop])).toEqual([
      ['a1', 'The Keep', 1, true],
      ['a2', 'The Keep', 2, true],
      ['b1', VAULTS, 1, false],
      ['b2', VAULTS, 2, false],
      ['custom_extra', undefined, undefined, true],
    ]);
    const { page } = await openPage();
    await page.goto(`${site.url}levels/`);
    expect(await page.locator('#pages h2').allTextContents()).toEqual(['The Keep', VAULTS, 'Custom levels']);
    const labelled = page.locator('.card', { hasText: 'Web only' });
    expect(await labelled.locator('h3').allTextContents()).toEqual(['b1', 'b2']);
    for (const [id, notes] of Object.entries({ a1: 0, b1: 1 })) {
      await page.goto(`${site.url}levels/${id}/`);
      expect(await page.getByText('The desktop game cannot load').count(), id).toBe(notes);
    }
  });

  test("a level's page names only the keys that it has a use for", async () => {
    const { page } = await openPage();
    for (const [id, keys] of [
      ['a1', 'W A S D Move Space Shoot Shift Ability E Use'],
      ['b1', 'W A S D Move Z Undo N Next step'],
    ]) {
      await page.goto(`${site.url}levels/${id}/`);
      expect((await page.locator('.key-hints').innerText()).replace(/\s+/g, ' ')).toBe(keys);
    }
  });

  test('keeps the progress of each apart, and continues in the one last played', async () => {
    const { page } = await openPage();
    await page.goto(`${site.url}levels/b2/#play`);
    await walkRightToWin(page);
    await page.getByRole('button', { name: 'Levels', exact: true }).click();
    await screen(page, 'levels').waitFor();
    const headings = await screen(page, 'levels').locator('h3').allTextContents();
    expect(headings).toEqual(['The Keep0 / 2', `${VAULTS}1 / 2`, 'Custom levels0 / 1']);

    await page.goto(site.url);
    await page.getByText('1 of 2 won').waitFor();
    const links = page.locator('#continue, [data-campaign] a');
    const targets = await links.evaluateAll((all) => all.map((link) => link.pathname));
    expect(targets).toEqual(['/levels/b1/', '/levels/a1/', '/levels/b1/']);
  });
});
