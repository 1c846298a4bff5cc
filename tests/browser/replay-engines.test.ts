import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { bossRunScript } from '../support/runs.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';

describeInBrowser('a committed replay', () => {
  test('ends in the same state in Chromium as in Node', async () => {
    const script = bossRunScript();
    const { page } = await openPage();
    const inChromium = JSON.parse(await page.evaluate(script));
    expect(inChromium.result).toBe('won');
    expect(inChromium).toEqual(JSON.parse(runInNewContext(script)));
  });
});
