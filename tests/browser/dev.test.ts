import { expect, test } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { tempFolder, writeFiles } from '../support/cli.ts';
import { startDev } from '../support/dev.ts';
import { hostilePack, walkRightToWin } from '../support/hostile-pack.ts';

describeInBrowser('wayout dev', () => {
  test('lets a newcomer pick a level and win it, and refreshes when its map is saved', async () => {
    const files = hostilePack();
    const cwd = tempFolder(files);
    const { url } = await startDev(cwd);
    const { page, errors } = await openPage({ serviceWorkers: 'allow' });
    await page.goto(url);
    await page.locator('.card a', { hasText: '日本語' }).click();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await walkRightToWin(page);
    writeFiles(cwd, { 'levels/odd #1 & 100%.txt': files['levels/first.txt'].replace('X', '.') });
    await page.getByRole('link', { name: 'missing-exit' }).waitFor();
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(errors).toEqual([]);
  });
});
