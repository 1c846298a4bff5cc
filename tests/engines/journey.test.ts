import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { decodeLevel } from '../../tools/edit/share-link.ts';
import { serveFolder } from '../support/chromium.ts';
import { eventually } from '../support/editor.ts';
import { describeWith } from '../support/programs.ts';
import { bossRunScript, puzzleRunScript } from '../support/runs.ts';
import { buildPack } from '../support/site.ts';
import { ENGINES, startEngine } from './engines.ts';
import { named, tabOf } from './tab.ts';

const BASE = '/sub/';
const PACK = {
  'levels/manifest.json': JSON.stringify({ levels: [{ id: 'porch', file: 'porch.txt', title: 'Porch' }] }),
  'levels/porch.txt': 'WWWWWWW\nW.....W\nW.P.X.W\nW.....W\nW.....W\nWWWWWWW\n',
  'levels/custom/lever_hall.txt': 'WWWWWWWWW\nW...LW..W\nW.P..G.XW\nW....G..W\nW....W..W\nWWWWWWWWW\n',
};
const RUNS = { 'a desktop level': bossRunScript(), 'a puzzle': puzzleRunScript() };

let built: string;
beforeAll(async () => void (built = await buildPack(PACK, ['--base', BASE])));

for (const engine of ENGINES) {
  const [missing] = Object.entries(engine.programs).find(([, path]) => !path) ?? [];

  describeWith(missing, !missing, engine.name, () => {
    let browser, tab;
    beforeAll(async () => {
      browser = await startEngine(engine, mkdtempSync(join(inject('runFolder'), 'home-')));
      await browser.driver.manage().window().setRect({ width: 1280, height: 900 });
      tab = tabOf(browser.driver);
    });
    afterAll(() => browser?.stop());

    /** A new port is a new origin, so no test finds what another has stored. */
    async function visit(path: string) {
      const site = await serveFolder(built, BASE);
      onTestFinished(site.close);
      await tab.open(site.url + path);
      return site;
    }

    test.each(Object.keys(RUNS))('a replay of %s ends as it does in Node', async (name) => {
      await tab.open('about:blank');
      const ending = JSON.parse(await tab.evaluate('return (0, eval)(arguments[0])', RUNS[name]));
      expect(ending).toMatchObject({ result: 'won', hash: expect.stringMatching(/^[\da-f]{8}$/) });
      expect(ending).toEqual(JSON.parse(runInNewContext(RUNS[name])));
    });

    test('a level is found in the gallery, won with keys, and won again once the host is gone', async () => {
      const site = await visit('levels/');
      await tab.type('input[type=search]', 'lever');
      await tab.see(named('*', '1 level found'));
      await tab.click(named('a', 'Lever Hall'));
      await tab.click('#poster [data-start]');
      await tab.winByWalkingRight();

      const isKept = async () =>
        navigator.serviceWorker.controller?.state === 'activated' && !!(await caches.match(location.href));
      await eventually(() => tab.evaluate(isKept)).toBe(true);
      await site.close();
      await tab.reload();
      await tab.see('[data-notice=unreachable], [data-notice=offline]');
      await eventually(async () => (await tab.see('.facts [data-progress]')).getText()).toMatch(/Won/);
      await tab.click('#poster [data-start]');
      await tab.winByWalkingRight();
    });

    test('a level is drawn, and its link is played', async () => {
      await visit('editor/');
      await tab.see('.ed-map');
      for (const [tile, ...cells] of [
        ['Wall', [8, 1], [8, 9]],
        ['Gate', [8, 5]],
        ['Lever', [7, 4]],
      ]) {
        await tab.click(`label:has(> [aria-label="${tile}"])`);
        await tab.drag(...cells);
      }
      await tab.click(named('button', 'Share'));
      const link = await (await tab.see('textarea[aria-label=link]')).getProperty('value');
      const rows = decodeLevel(new URL(link).hash).text.replaceAll(' ', '').split('\n');
      expect(rows.slice(4, 7)).toEqual(['W......LW......W', 'W.P.....G....X.W', 'W.......W......W']);
      await tab.open(link);
      await tab.winByWalkingRight();
    });
  });
}
