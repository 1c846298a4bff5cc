// The page's own CPU time while a wall is dragged across a 256x256 map, in a browser with no GPU.
import { join } from 'node:path';
import { launchChromium, serveFolder } from '../support/chromium.ts';
import { generateMap } from '../support/maps.ts';
import { FIXTURES } from '../support/paths.ts';
import { report, scratchFolder, timeWayout } from './measure.ts';

const FRAME_SECONDS = 1 / 60;
const MOVES = 60;
const ZOOM_STEPS_TO_16_PIXELS = 6;

const folder = scratchFolder();
timeWayout(['build', join(FIXTURES, 'authored'), '--out', folder]);
const [site, browser] = await Promise.all([serveFolder(folder), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuSeconds = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame));

  const measureStroke = async (name, y) => {
    await page.mouse.move(450, y);
    await page.mouse.down();
    await nextFrame();
    const before = await cpuSeconds();
    for (let move = 1; move <= MOVES; move++) {
      await page.mouse.move(450 + (move % 30) * 17, y + move * 2);
      await nextFrame();
    }
    const frames = ((await cpuSeconds()) - before) / MOVES / FRAME_SECONDS;
    await page.mouse.up();
    await page.getByRole('button', { name: 'Undo', disabled: false }).click();
    report(name, frames, ' frames', { atMost: 1 });
  };

  await page.goto(`${site.url}editor/`);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  const buffer = Buffer.from(generateMap(256, 256, 1));
  await page.locator('input[type=file]').setInputFiles({ name: 'large.txt', mimeType: 'text/plain', buffer });
  await page.getByText('256 × 256').waitFor();
  await measureStroke('a move of the brush on 256×256, all in sight', 400);
  for (let step = 0; step < ZOOM_STEPS_TO_16_PIXELS; step++) await page.keyboard.press('+');
  await measureStroke('a move of the brush on 256×256, at 16 px a cell', 300);
} finally {
  await Promise.all([browser.close(), site.close()]);
}
