import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import { chromiumPath, launchChromium } from './chromium.ts';
import { describeWith } from './programs.ts';

export { serveFolder } from './chromium.ts';

/** Only there to end a hang, so it is long enough for a crowded machine. */
const PATIENCE_MS = 60_000;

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
  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page: await context.newPage(), context, errors };
}
