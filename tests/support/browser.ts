import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import { chromiumPath, launchChromium } from './chromium.ts';
import { describeWith } from './programs.ts';

export { serveFolder } from './chromium.ts';

/** Only there to end a hang, so it is long enough for a crowded machine. */
const PATIENCE_MS = 60_000;

/**
 * Without a graphics card, a game that draws sixty frames a second keeps a core busy. So a frame that is asked for
 * by another comes late, and the game does several ticks in it, as on a slow phone.
 */
function slowAnimationLoops() {
  const request = requestAnimationFrame;
  let isInFrame = false;
  window.requestAnimationFrame = (callback) => {
    const frame = (now: number) => {
      isInFrame = true;
      callback(now);
      isInFrame = false;
    };
    return isInFrame ? window.setTimeout(request, 75, frame) : request(frame);
  };
}

let browser: Promise<Browser> | undefined;

/** A suite whose tests share one Chromium. */
export function describeInBrowser(name: string, body: () => void) {
  describeWith('Chromium', chromiumPath, name, () => {
    afterAll(async () => {
      await (await browser)?.close();
      browser = undefined;
    });
    body();
  });
}

/** A page with storage of its own, closed when the test ends. `errors` gathers what it throws or logs as an error. */
export async function openPage(options: BrowserContextOptions = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ serviceWorkers: 'block', ...options });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(slowAnimationLoops);
  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page: await context.newPage(), context, errors };
}
