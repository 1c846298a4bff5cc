import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import which from 'which';

const USUAL_PLACES = [
  // The same engine without the browser's own interface, so its pages open several times as fast.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const candidates = process.env.WAYOUT_CHROMIUM ? [process.env.WAYOUT_CHROMIUM] : USUAL_PLACES;

export const chromiumPath = candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export function launchChromium(args: string[] = [], ignoreDefaultArgs: string[] = []) {
  if (!chromiumPath)
    throw new Error('No Chromium was found. Install one, or set WAYOUT_CHROMIUM to its path.');
  return chromium.launch({
    executablePath: chromiumPath,
    ignoreDefaultArgs,
    args: ['--disable-gpu', '--disable-quic', ...args],
  });
}

/** Serves a folder on loopback under a base path, as a static host would. `url` ends with the base. */
export async function serveFolder(folder: string, base = '/') {
  // Without ETags sirv says no-store, which keeps a page out of the back/forward cache.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, close };
}
