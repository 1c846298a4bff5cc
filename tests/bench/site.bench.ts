import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { launchChromium, serveFolder } from '../support/chromium.ts';
import { generateMap } from '../support/maps.ts';
import { generatePack, report, scratchFolder, timeWayout } from './measure.ts';

/** A build with a cache of its own, which starts empty. Each Node process of it notes its peak memory. */
function builder(count: number) {
  const [pack, work] = [generatePack(count), scratchFolder()];
  const [out, peaks, probe] = ['out', 'peaks', 'probe.mjs'].map((name) => join(work, name));
  writeFileSync(
    probe,
    `import { appendFileSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
    if (isMainThread) process.on('exit', () => appendFileSync(${JSON.stringify(peaks)}, process.resourceUsage().maxRSS + ' '));`,
  );
  const env = { WAYOUT_CACHE_DIR: join(work, 'cache'), NODE_OPTIONS: `--import=${pathToFileURL(probe)}` };
  const megabytes = () =>
    readFileSync(peaks, 'utf8')
      .split(' ')
      .reduce((sum, peak) => sum + Number(peak) / 1024, 0);
  return { pack, out, megabytes, time: () => timeWayout(['build', pack, '--out', out], { env }) };
}

async function scriptKilobytes(folder: string, visit) {
  const [browser, site] = [await launchChromium(), await serveFolder(folder)];
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await visit(page, site.url);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await Promise.all([browser.close(), site.close()]);
  return bytes / 1000;
}

const small = builder(10);
const smallTime = small.time();
const gallery = await scriptKilobytes(small.out, (page, url) => page.goto(`${url}levels/`));
report('gzipped JavaScript of the gallery', gallery, ' kB', { atMost: 15 });
const playing = await scriptKilobytes(small.out, async (page, url) => {
  await page.goto(`${url}levels/custom_map_1/#play`);
  await page.locator('.wo-host[data-state=playing]').waitFor();
});
report('gzipped JavaScript to play a level', playing, ' kB', { atMost: 220 });

const large = builder(1000);
report('cold build of 1,000 levels, against one of 10', large.time() / smallTime, '×', { atMost: 8 });
report('its peak memory, with that of Astro added', large.megabytes(), ' MB', { atMost: 1500 });
writeFileSync(join(large.pack, 'map_1.txt'), generateMap(80, 55, 1001));
report('rebuild after one map changes, against the build of 10', large.time() / smallTime, '×', {
  atMost: 2,
});
