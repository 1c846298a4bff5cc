import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { eventually, paint, mapOf, rowOf, winByWalkingRight } from '../support/editor.ts';
import { roguelikeTiles } from '../support/roguelike.ts';
import { buildPack } from '../support/site.ts';

const MAP = '#######\n#.|./.#\n#@...+>\n#######\n';

describeInBrowser('a portal with tiles of its own', () => {
  const files = roguelikeTiles();
  let site;
  beforeAll(async () => {
    const manifest = JSON.stringify({ levels: [{ id: 'crypt', file: 'crypt.txt' }] });
    const folder = await buildPack({ ...files, 'levels/crypt.txt': MAP, 'levels/manifest.json': manifest });
    site = await serveFolder(folder, '/');
  });
  afterAll(() => site?.close());

  test('the tile reference lists them, and no others', async () => {
    const { page, errors } = await openPage();
    await page.goto(`${site.url}guide/tiles/`);
    const glyphs = JSON.parse(String(files['tiles.json'])).tiles.map(({ glyph }) => glyph);
    expect((await page.locator('h3 kbd').allTextContents()).sort()).toEqual(glyphs.sort());
    expect(errors).toEqual([]);
  });

  test('the editor paints with them', async () => {
    const { page, errors } = await openPage();
    await page.goto(`${site.url}editor/#remix=crypt`);
    await mapOf(page).waitFor();
    await eventually(() => rowOf(page, 1)).toBe('#.|./.#');
    await paint(page, 'Gravestone', [1, 1]);
    await eventually(() => rowOf(page, 1)).toBe('#||./.#');
    expect(await page.getByRole('radio', { name: 'Table', exact: true }).count()).toBe(0);
    expect(errors).toEqual([]);
  });

  test('the player plays them', async () => {
    const { page, errors } = await openPage();
    await page.goto(`${site.url}levels/crypt/`);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await winByWalkingRight(page);
    expect(errors).toEqual([]);
  });
});
