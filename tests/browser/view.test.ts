import type { BrowserContextOptions, Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ART_CELL } from '../../game/art/frames.ts';
import { NO_CELL } from '../../game/level/level.ts';
import { readLevel } from '../../game/level/parse.ts';
import { paintScene } from '../../game/scene/picture.ts';
import { wholeMap } from '../../game/scene/scene.ts';
import { DOWN, RIGHT, SHOOT, USE, USE_ABILITY } from '../../game/sim/input.ts';
import { fitViewport } from '../../game/view/viewport.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { field } from '../support/fields.ts';
import { generateMap } from '../support/maps.ts';
import { atlas, serveViewPage } from '../support/view-page.ts';
import type * as Kit from './kits/view.ts';

declare const kit: typeof Kit;

/** Larger than any view, with a bit of everything that looks the same at rest as in the first tick. */
const GALLERY = field(50, 50, {
  W: [21, 22, 23, 24, 27, 28].flatMap((x) => [
    [x, 21],
    [x, 22],
  ]),
  G2: [
    [25, 22],
    [26, 22],
  ],
  L2: [[23, 24]],
  K: [[28, 26]],
  X: [[22, 28]],
  N: [[27, 28]],
  T2: [[24, 27]],
  O5: [
    [23, 26],
    [24, 26],
  ],
});

/** Blending rounds a little differently in each painter. */
const TOLERANCE = 3;

function withoutWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(type: string, options: unknown) {
      return type.includes('webgl') ? null : getContext.call(this, type, options);
    },
  });
}

/** Test machines have no GPU, so their software WebGL is passed off as one. */
function withPretendGpu() {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(type: string, options: object) {
      return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
    },
  });
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return typeof value === 'string' ? value.replace(/swiftshader|llvmpipe/gi, 'GPU') : value;
  };
}

async function screenOf(page: Page) {
  return sharp(await page.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
}

/** How many pixels of the screen are not those of the level's preview, enlarged by a whole number. */
async function pixelsUnlikePreview(page: Page, map: string) {
  const level = readLevel(map);
  const preview = paintScene({ atlas, level, details: { id: 'test', theme: 'keep' } }, wholeMap(level));
  const [corner, width, height, ratio] = await page.evaluate(
    () => [kit.view.placeOf(0), innerWidth, innerHeight, devicePixelRatio] as const,
  );
  const { zoom, density } = fitViewport(width, height, ratio);
  const scale = Math.round((zoom * ratio) / density);
  const left = Math.round(corner.x * ratio) - (ART_CELL / 2) * scale;
  const top = Math.round(corner.y * ratio);
  const { data, info } = await screenOf(page);
  let unlike = 0;
  // The last row and column may be only partly in the window.
  for (let y = 0; y < info.height - 1; y++) {
    for (let x = 0; x < info.width - 1; x++) {
      const seen = 4 * (y * info.width + x);
      const wanted = 4 * (Math.floor((y - top) / scale) * preview.width + Math.floor((x - left) / scale));
      let error = 0;
      for (let channel = 0; channel < 3; channel++) {
        error = Math.max(error, Math.abs(data[seen + channel] - preview.pixels[wanted + channel]));
      }
      if (!(error <= TOLERANCE)) unlike++;
    }
  }
  return unlike;
}

describeInBrowser('the dungeon view', () => {
  let site: Awaited<ReturnType<typeof serveViewPage>>;
  beforeAll(async () => {
    site = await serveViewPage();
  });
  afterAll(() => site.close());

  /** Starting WebGL in software is slow, so it is left out unless a test is about it. */
  async function open(setup: Kit.Setup, options: BrowserContextOptions = {}, prepare = withoutWebGl) {
    const opened = await openPage({ viewport: { width: 640, height: 400 }, ...options });
    await opened.page.addInitScript(prepare);
    await opened.page.goto(site.url);
    await opened.page.evaluate((setup) => kit.show(setup), setup);
    return opened;
  }
  const statsOf = (page: Page) => page.evaluate(() => kit.stats());

  test.each([
    [801, 453, 1],
    [1023, 577, 1.25],
    [777, 501, 1.5],
    [390, 844, 3],
    [411, 731, 2.625],
  ])(
    'at %i×%i and ratio %f it shows the preview, pixel for pixel',
    async (width, height, deviceScaleFactor) => {
      const { page, errors } = await open(
        { map: GALLERY, calm: true },
        { viewport: { width, height }, deviceScaleFactor },
      );
      expect(await pixelsUnlikePreview(page, GALLERY)).toBe(0);
      expect(errors).toEqual([]);
    },
  );

  test('with no GPU it draws on a 2D canvas, and follows a change of size', async () => {
    const { page, errors } = await open({ map: GALLERY, calm: true }, {}, () => {});
    await page.setViewportSize({ width: 699, height: 501 });
    await page.waitForFunction(() => (kit.view.draw(1), document.querySelector('canvas')?.width === 699));
    expect(await statsOf(page)).toMatchObject({ renderer: 'canvas' });
    expect(await pixelsUnlikePreview(page, GALLERY)).toBe(0);
    expect(errors).toEqual([]);
  });

  test('with a GPU it uses WebGL, and goes on without it when the context is lost', async ({ skip }) => {
    const { page, errors } = await open({ map: GALLERY, calm: true }, {}, withPretendGpu);
    const hasWebGl = await page.evaluate(
      () => document.createElement('canvas').getContext('webgl2') !== null,
    );
    skip(!hasWebGl, 'This Chromium has no WebGL, even in software.');
    expect(await statsOf(page)).toMatchObject({ renderer: 'webgl' });
    expect(await pixelsUnlikePreview(page, GALLERY)).toBe(0);

    await page.evaluate(() =>
      document
        .querySelector('canvas')
        ?.getContext('webgl2')
        ?.getExtension('WEBGL_lose_context')
        ?.loseContext(),
    );
    await page.waitForFunction(() => kit.stats().renderer === 'canvas');
    await page.evaluate(() => kit.view.draw(1));
    expect(await page.locator('canvas').count()).toBe(1);
    expect(await pixelsUnlikePreview(page, GALLERY)).toBe(0);
    expect(errors).toEqual([]);
  });

  test('a cut back to the start leaves nothing of what came after', async () => {
    const { page } = await open({ map: GALLERY, calm: true });
    const start = await page.evaluateHandle(() => kit.cloneWorld(kit.world));
    await page.evaluate((input) => kit.hold(input, 100), RIGHT | SHOOT | USE_ABILITY);
    expect(await pixelsUnlikePreview(page, GALLERY)).toBeGreaterThan(0);
    await page.evaluate((world) => (kit.cut(world), kit.view.draw(0.5)), start);
    expect(await pixelsUnlikePreview(page, GALLERY)).toBe(0);

    await page.evaluate((world) => {
      kit.cut(world);
      kit.view.tick({ ...world.hero, x: world.hero.x * 1.1 });
      kit.view.draw(1);
    }, start);
    expect(await pixelsUnlikePreview(page, GALLERY), 'the ghost').toBeGreaterThan(100);
  });

  test('a gate that opens off screen is pointed out on that side, unless the level hides its needle', async () => {
    const map = field(99, 40, { L2: [[49, 21]], G2: [[95, 20]] });
    const { page } = await open({ map, calm: true });
    const half = (x: number) => page.screenshot({ clip: { x, y: 0, width: 250, height: 400 } });
    const [left, right] = [await half(0), await half(390)];
    await page.evaluate((input) => kit.hold(input, 30), USE);
    expect([left.equals(await half(0)), right.equals(await half(390))]).toEqual([true, false]);
    await page.evaluate(() => kit.hold(0, 300));
    expect(right.equals(await half(390))).toBe(true);

    await page.evaluate((map) => kit.show({ map, calm: true, hide: ['needle'] }), map);
    await page.evaluate((input) => kit.hold(input, 30), USE);
    expect(await page.evaluate(() => kit.world.open.at(-1))).toBe(1);
    expect([left.equals(await half(0)), right.equals(await half(390))]).toEqual([true, true]);
  });

  test('the minimap marks a gate that has just opened, for a while', async () => {
    const { page } = await open({ map: field(40, 20, { L2: [[20, 11]], G2: [[35, 10]] }), calm: true });
    const after = (input: number, ticks: number) =>
      page.evaluate(
        ([input, ticks]) => {
          kit.hold(input, ticks);
          kit.minimap.draw(kit.world, kit.view.beacons);
          return kit.minimap.canvas.toDataURL();
        },
        [input, ticks],
      );
    const [opened, later, latest] = [await after(USE, 10), await after(0, 300), await after(0, 10)];
    expect([opened === later, later === latest]).toEqual([false, true]);
  });

  test('it tells which cell is where', async () => {
    const { page } = await open({ map: field(7, 5), calm: true });
    const found = await page.evaluate(() => ({
      middle: kit.view.cellAt({ x: 0.5, y: 0.5 }),
      outside: kit.view.cellAt({ x: 0.1, y: 0.5 }),
      place: kit.view.placeOf(kit.world.level.start),
    }));
    expect(found).toEqual({ middle: 17, outside: NO_CELL, place: { x: 320, y: 200 - ART_CELL } });
  });

  test('it keeps the hero in a view that shrinks while time stands still', async () => {
    const { page } = await open({ map: field(99, 40, { P: [[1, 1]] }), calm: true });
    await page.setViewportSize({ width: 200, height: 400 });
    await page.waitForFunction(() => (kit.view.draw(1), document.querySelector('canvas')?.width === 200));
    expect(await page.evaluate(() => kit.view.cellAt({ x: 0, y: 0 }))).toBe(0);
  });

  test('it glides between two ticks, and never back', async () => {
    const { page } = await open({ map: field(99, 40) });
    const [start, half, end, again] = await page.evaluate((input) => {
      kit.hold(input, 60);
      kit.tick(input);
      return [0, 0.5, 1, 0.2].map((fraction) => (kit.view.draw(fraction), -kit.view.placeOf(0).x));
    }, RIGHT);
    expect(half).toBeGreaterThan(start);
    expect(end).toBeGreaterThan(half);
    expect(again).toBe(end);
  });

  test('fifty restarts, with every hero, make no more textures than the first', async () => {
    const map = generateMap(32, 28, 1);
    const { page, errors } = await open({ map });
    const counts = await page.evaluate(
      async ([map, input]) => {
        const counts = [];
        for (let round = 0; round < 10; round++) {
          for (const hero of ['wizard', 'penguin', 'elf', 'shiggy', 'wolf'] as const) {
            await kit.show({ map, hero });
            kit.hold(input, 10);
          }
          counts.push(kit.stats().textures);
        }
        return counts;
      },
      [map, RIGHT | SHOOT | USE_ABILITY] as const,
    );
    expect(counts.at(-1)).toBe(counts[0]);
    await page.evaluate(() => kit.surface.dispose());
    expect([await page.locator('canvas').count(), errors]).toEqual([0, []]);
  });

  test('crossing a 1024×1024 map with 50,000 gates takes few textures and sprites', async () => {
    const G2 = Array.from({ length: 50_000 }, (_, index) => [
      2 * (index % 500),
      4 + 2 * Math.floor(index / 500),
    ]);
    const { page, errors } = await open({
      map: field(1024, 1024, { P: [[0, 0]], L2: [[1, 0]], G2 }),
      calm: true,
    });
    const travelled = await page.evaluate(
      (input) => {
        for (let leg = 0; leg < 20; leg++) kit.hold(input, 60);
        kit.minimap.draw(kit.world);
        return kit.view.cellAt({ x: 0.5, y: 0.5 }) % 1024;
      },
      USE | RIGHT | DOWN,
    );
    expect(travelled).toBeGreaterThan(100);
    const { textures, sprites } = await statsOf(page);
    expect(textures).toBeLessThan(60);
    expect(sprites).toBeLessThan(600);
    expect(errors).toEqual([]);
  });
});
