import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { downloadFile, openEditor, showTab } from '../support/editor.ts';
import { sharedSite } from '../support/site.ts';

describeInBrowser("a level's details", () => {
  test('the editor names the boss, takes hints and hides spoilers', async () => {
    const site = await sharedSite();
    onTestFinished(async () => void (await site.close()));
    const { page, errors } = await openPage();
    await openEditor(page, site.url);
    await showTab(page, 'Details');
    await page.getByRole('textbox', { name: 'Boss' }).fill('Old Mole');
    await page.getByLabel('Hide the map').check();
    const hints = page.getByLabel('Hints, one a line');
    await hints.pressSequentially('Go on.\n\nTwo ');
    await hints.fill(`${await hints.inputValue()}\n${'x'.repeat(501)}`);
    await page.getByText('This change is not kept').waitFor();
    const sidecar = JSON.parse((await downloadFile(page, 'json')).text);
    expect(sidecar).toMatchObject({ boss: 'Old Mole', hints: ['Go on.', 'Two'], hide: ['map'] });
    expect(errors).toEqual([]);
  });
});
