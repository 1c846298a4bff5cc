import { DOWN, LEFT, RIGHT, SHOOT, UP, USE_ABILITY } from '../../game/sim/input.ts';
import type * as Kit from '../browser/kits/view.ts';
import { launchChromium } from '../support/chromium.ts';
import { field } from '../support/fields.ts';
import { generateMap } from '../support/maps.ts';
import { serveViewPage } from '../support/view-page.ts';
import { report } from './measure.ts';

declare const kit: typeof Kit;

const SECONDS = 5;
const LAP = [RIGHT, DOWN, LEFT, UP];

const spread = (count: number, place: (index: number) => number[]) =>
  Array.from({ length: count }, (_, index) => place(index));

const CASES: [name: string, map: string, moves: number[]][] = [
  ['an 80×55 map', generateMap(80, 55, 1), LAP],
  ['a 512×512 map', generateMap(512, 512, 1), LAP],
  [
    'a run across a torchlit 512×512 map',
    field(512, 512, { T1: spread(7225, (n) => [6 * (n % 85), 6 * Math.floor(n / 85)]) }),
    [RIGHT | DOWN],
  ],
  ['a boss fight', field(40, 30, { B: [[26, 15]] }), LAP],
  ['500 chasers closing in', field(50, 30, { N: spread(500, (n) => [n % 50, Math.floor(n / 50)]) }), LAP],
];

const site = await serveViewPage();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(site.url);
  for (const [name, map, moves] of CASES) {
    const inputs = moves.map((move) => move | SHOOT | USE_ABILITY);
    const frames = await page.evaluate(
      async ({ map, inputs, seconds }) => {
        await kit.show({ map });
        // A run that has ended is cheaper to draw.
        kit.world.hero.health = Infinity;
        return kit.play(inputs, seconds);
      },
      { map, inputs, seconds: SECONDS },
    );
    report(`1280×720 with no GPU: ${name}`, frames / SECONDS, ' fps', { atLeast: 55 });
  }
} finally {
  await browser.close();
  await site.close();
}
