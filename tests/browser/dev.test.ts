import { expect, test } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { tempFolder, writeFiles } from '../support/cli.ts';
import { startDev } from '../support/dev.ts';
import { hostilePack, walkRightToWin } from '../support/hostile-pack.ts';

describeInBrowser('wayout dev', () => {
  test('lets a newcomer pick a level and win it, and shows its errors wherever it is played', async () => {
    const files = hostilePack();
    const cwd = tempFolder(files);
    const { url } = await startDev(cwd);
    const { page, errors } = await openPage({ serviceWorkers: 'allow' });
    await page.goto(url);
    await page.locator('.card a', { hasText: '日本語' }).click();
    await page.waitForURL('**/levels/*/');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await walkRightToWin(page);
    writeFiles(cwd, { 'levels/odd #1 & 100%.txt': files['levels/first.txt'].replace('X', '.') });
    await page.getByRole('link', { name: 'missing-exit' }).waitFor();
    await page.goto(`${url}levels/first/#play`);
    await walkRightToWin(page);
    expect(await page.locator('.problems').count()).toBe(0);
    await page.getByRole('button', { name: /^Next/ }).click();
    await page.getByRole('link', { name: 'missing-exit' }).waitFor();

    await page.goto(`${page.url()}embed/`);
    await page.getByRole('link', { name: 'missing-exit' }).waitFor();
    writeFiles(cwd, files);
    await page.locator('.problems').waitFor({ state: 'detached' });
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(errors).toEqual([]);
  });
});
