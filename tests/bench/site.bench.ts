import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium, serveFolder } from '../support/chromium.ts';
import { generateMap } from '../support/maps.ts';
import { windingMap } from '../support/winding-map.ts';
import { generatePack, memoryProbe, report, scratchFolder, timeWayout } from './measure.ts';

/** A build with a cache of its own, which starts empty. It notes its peak memory. */
function builder(pack: string) {
  const work = scratchFolder();
  const [out, probe] = [join(work, 'out'), memoryProbe()];
  const env = { ...probe.env, WAYOUT_CACHE_DIR: join(work, 'cache') };
  return {
    pack,
    out,
    megabytes: probe.megabytes,
    time: () => timeWayout(['build', pack, '--out', out], { env }),
  };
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

const small = builder(generatePack(10));
const smallTime = small.time();
const gallery = await scriptKilobytes(small.out, (page, url) => page.goto(`${url}levels/`));
report('gzipped JavaScript of the gallery', gallery, ' kB', { atMost: 15 });
const playing = await scriptKilobytes(small.out, async (page, url) => {
  await page.goto(`${url}levels/custom_map_1/#play`);
  await page.locator('.wo-host[data-state=intro]').waitFor();
});
report('gzipped JavaScript to play a level', playing, ' kB', { atMost: 220 });

const large = builder(generatePack(1000));
const largeTime = large.time();
report('cold build of 1,000 levels, against one of 10', largeTime / smallTime, '×', { atMost: 100 });
report('its peak memory', large.megabytes(), ' MB', { atMost: 500 });
writeFileSync(join(large.pack, 'map_1.txt'), generateMap(80, 55, 1001));
report('rebuild after one map changes, as a share of that', (100 * large.time()) / largeTime, '%', {
  atMost: 25,
});

const winding = builder(scratchFolder());
writeFileSync(join(winding.pack, 'winding.txt'), windingMap(1024, 150));
report('build of a 1024×1024 winding corridor with 150 levers', winding.time() / 1000, ' s', { atMost: 10 });
report('its peak memory', winding.megabytes(), ' MB', { atMost: 500 });
