import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SOUNDS, type SoundName } from '../../game/audio/sounds.ts';
import { TUNES } from '../../game/audio/tunes.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { serveScript } from '../support/script-page.ts';
import type * as Kit from './kits/audio.ts';

declare const kit: typeof Kit;
declare const audio: Kit.Audio;

const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];

describeInBrowser('audio', () => {
  let site: Awaited<ReturnType<typeof serveScript>>;
  beforeAll(async () => {
    site = await serveScript(join(import.meta.dirname, 'kits/audio.ts'));
  });
  afterAll(() => site.close());

  async function open(prepare = () => {}) {
    const opened = await openPage();
    await opened.page.addInitScript(prepare);
    // Made as the page loads, because a script that the test sends later counts as a gesture.
    await opened.page.addInitScript(() =>
      addEventListener('load', () => {
        Object.assign(window, { audio: new kit.Audio() });
        audio.music('title');
        audio.play('key');
      }),
    );
    await opened.page.goto(site.url);
    return opened;
  }

  test('each sound is heard, stays clear of the limiter and ends; all at once they do not clip', async () => {
    const { page } = await open();
    for (const name of SOUND_NAMES) {
      const peaks = await page.evaluate((name) => kit.renderSounds([name]), name);
      expect(Math.max(...peaks), name).toBeGreaterThan(0.04);
      expect(Math.max(...peaks), name).toBeLessThan(0.8);
      expect(peaks.at(-1), name).toBeLessThan(0.001);
    }
    const peaks = await page.evaluate((names) => kit.renderSounds(names), SOUND_NAMES);
    expect(Math.max(...peaks)).toBeLessThan(1);
    await page.waitForFunction(() => kit.sounding.size === 0);
  });

  test('each tune goes round without a gap, and leaves room for the sounds', async () => {
    const { page } = await open();
    for (const name of Object.keys(TUNES)) {
      const peaks = await page.evaluate((name) => kit.renderLoopPoint(name), name);
      expect(Math.min(...peaks), name).toBeGreaterThan(0.03);
      expect(Math.max(...peaks), name).toBeLessThan(0.7);
    }
  });

  test('it starts at the first gesture, and stops while paused, hidden or turned off', async () => {
    const { page, errors } = await open();
    const reaches = (state: string) =>
      page.waitForFunction((state) => kit.contexts[0]?.state === state, state);
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);

    expect(await page.evaluate(() => kit.contexts.length)).toBe(0);
    await page.keyboard.press('Space');
    await reaches('running');
    await page.waitForFunction(() => kit.sounding.size > 0);
    await page.evaluate(() => audio.setPaused(true));
    await page.waitForFunction(() => kit.sounding.size === 0);
    await page.evaluate(() => audio.setPaused(false));
    await page.waitForFunction(() => kit.sounding.size > 0);

    await setHidden(true);
    await reaches('suspended');
    await setHidden(false);
    await reaches('running');
    await page.evaluate(() => audio.setVolumes({ sound: false, musicVolume: 1 }));
    await reaches('suspended');
    await page.evaluate(() => audio.dispose());
    await reaches('closed');
    await page.keyboard.press('Space');
    expect(await page.evaluate(() => kit.contexts.length)).toBe(1);
    expect(errors).toEqual([]);
  });

  test('under a menu the music dips, or gives way to the tune of the menu', async () => {
    const { page } = await open();
    await page.keyboard.press('Space');
    await page.evaluate(() => audio.music(null));
    await page.evaluate(() => audio.setMusicMode('dipped'));
    await page.waitForFunction(() => kit.sounding.size === 0 && kit.eased[0].value < 0.5);
    await page.evaluate(() => audio.setMusicMode('menu'));
    await page.waitForFunction(() => kit.sounding.size > 0 && kit.eased[0].value > 0.9);
  });

  test('without Web Audio it is silent and throws nothing', async () => {
    const { page, errors } = await open(() => void Reflect.deleteProperty(window, 'AudioContext'));
    await page.keyboard.press('Space');
    const sounding = await page.evaluate(() => {
      audio.playEvents([{ type: 'won', x: 0, y: 0 }]);
      audio.music('boss');
      audio.setPaused(true);
      audio.dispose();
      return kit.sounding.size;
    });
    expect([sounding, errors]).toEqual([0, []]);
  });
});
