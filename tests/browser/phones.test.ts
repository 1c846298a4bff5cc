import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { fingersOn, holdFrames, reachState, runTicks, screen } from '../support/player.ts';
import { buildPack } from '../support/site.ts';

/** The hero starts in a corner, beside a lever, in the room of a boss that wakes at once. */
const LAIR = [
  'W'.repeat(40),
  `W${'.'.repeat(34)}GK.XW`,
  ...Array(10).fill(`W${'.'.repeat(34)}WWWWW`),
  `W${'.'.repeat(30)}B...WWWWW`,
  ...Array(10).fill(`W${'.'.repeat(34)}WWWWW`),
  `WPL${'.'.repeat(32)}WWWWW`,
  'W'.repeat(40),
].join('\n');

/** Every counter and every button at once. */
const VAULT = [
  'W'.repeat(24),
  'WPI!.+..Q..@..U...K.B.XW',
  'W.$..W......S.W........W',
  'W....W........W........W',
  'W'.repeat(24),
].join('\n');
const STORE = ['WWWWWWWWWW', 'WPQ.@!+$.W', 'W....W...W', 'WWWWWWWWWW'].join('\n');

/** Eleven rows, with every counter and nothing that hurts. */
const HALL = [
  'W'.repeat(15),
  'WPQ.@!+$.....XW',
  ...Array(8).fill(`W${'.'.repeat(13)}W`),
  'W'.repeat(15),
].join('\n');

/** The ends of the range, common phones, and both sides of each width at which the layout changes. */
const PHONES = [[568, 320], [680, 375], [681, 375], [780, 360], [781, 360], [844, 390], [932, 430]]; // prettier-ignore
const SIZES = PHONES.flatMap(([long, short]) => [
  { width: long, height: short },
  { width: short, height: long },
]);

const SMALLEST = SIZES.slice(0, 2);

/** Names each pair of parts that overlap, and each part that leaves the screen or spills its content. */
function faultsOfLayout() {
  const parts = [
    ...document.querySelectorAll<HTMLElement>(
      `.wo-hud > *, .wo-prompt, .wo-tool, .wo-stick, .wo-touch-key, .wo-notices p, .wo-raw canvas, .wo-rules,
      .wo-strip :is(p, button, input), .wo-screen`,
    ),
  ].filter((part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  const nameOf = (part: Element) => `${part.className || part.tagName} "${part.textContent.slice(0, 12)}"`;
  return parts.flatMap((part, index) => {
    const a = part.getBoundingClientRect();
    const overlapped = parts.slice(index + 1).filter((other) => {
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      return across > 0.5 && down > 0.5 && !part.contains(other);
    });
    const isOut = a.left < 0 || a.top < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5;
    const spills = part.scrollWidth > part.clientWidth + 2 && getComputedStyle(part).overflowX === 'visible';
    const isCramped = part.matches('.wo-clear') && Math.min(a.width, a.height) < 64;
    return [
      ...overlapped.map((other) => `${nameOf(part)} overlaps ${nameOf(other)}`),
      ...(isOut || spills || isCramped ? [`${nameOf(part)} does not fit`] : []),
    ];
  });
}

/** The prompt is told where the lever is, measured from the clear part's corner. The hero stands beside it. */
function isLeverInClearPart() {
  const prompt = document.querySelector<HTMLElement>('.wo-prompt:not([hidden])');
  const [x, y] = ['--wo-x', '--wo-y'].map((name) => parseFloat(prompt.style.getPropertyValue(name)));
  return x > 0 && y > 0 && x < prompt.parentElement.clientWidth && y < prompt.parentElement.clientHeight;
}

/** A puzzle has a minimap only while some of its room is outside the clear part. */
function isRoomWhollyInView() {
  return document.querySelector<HTMLElement>('.wo-minimap').hidden;
}

async function sweep(page: Page, name: string, sizes = SIZES, check?: () => boolean) {
  const faults = [];
  for (const size of sizes) {
    await page.setViewportSize(size);
    await page.evaluate(() => document.querySelector('.wo-host').scrollIntoView({ block: 'center' }));
    // The view hears of its new size before the browser's next frame.
    await page.evaluate(
      () => new Promise((done) => new ResizeObserver(done).observe(document.documentElement)),
    );
    await runTicks(page, 0);
    const found = await page.evaluate(faultsOfLayout);
    if (check && !(await page.evaluate(check))) found.push(`not ${check.name}`);
    faults.push(...found.map((fault) => `${size.width}×${size.height}: ${fault}`));
  }
  expect.soft(faults, name).toEqual([]);
}

describeInBrowser('the player on a phone', () => {
  let site;
  beforeAll(
    async () =>
      void (site = await serveFolder(
        await buildPack({
          'levels/lair.txt': LAIR,
          'levels/vault.txt': VAULT,
          'levels/store.txt': STORE,
          'levels/hall.txt': HALL,
          'wayout.config.json': '{ "tiles": "wayout:puzzle" }',
        }),
      )),
  );
  afterAll(() => site.close());

  async function open(path: string, hasTouch = true) {
    const opened = await openPage({
      viewport: SIZES[0],
      hasTouch,
      isMobile: hasTouch,
      reducedMotion: 'reduce',
    });
    await holdFrames(opened.page);
    await opened.page.goto(site.url + path);
    return opened;
  }

  const tap = (page: Page, name: string) =>
    page
      .locator('.wo-host')
      .getByRole('button', { name, exact: true })
      .and(page.locator(':not([inert] *)'))
      .tap();

  test('nothing overlaps, at any size, in any way of playing', async () => {
    const { page, errors } = await open('levels/custom_lair/#play');
    await reachState(page, 'intro');
    await sweep(page, 'intro', SMALLEST);
    await page.touchscreen.tap(200, 200);
    await runTicks(page, 5);
    await page.locator('.wo-boss').waitFor();
    await sweep(page, 'live', SIZES, isLeverInClearPart);

    await tap(page, 'Pause');
    await sweep(page, 'pause', SMALLEST);
    await tap(page, 'Play turn-based');
    await tap(page, 'Play turn-based');
    await tap(page, 'Wait');
    await runTicks(page, 30);
    expect(await page.getByText('Undo', { exact: true }).filter({ visible: true }).count()).toBe(1);
    await sweep(page, 'turns', SIZES, isLeverInClearPart);
    await tap(page, '64×64');
    await sweep(page, 'raw', SMALLEST);

    await tap(page, 'Pause');
    await tap(page, 'Watch solution');
    await tap(page, 'Watch solution');
    await page.locator('.wo-transport').waitFor();
    await runTicks(page, 5);
    await page.evaluate('navigator.clipboard.writeText = async () => {}; window.setTimeout = () => 0');
    await tap(page, 'Share run');
    await page.getByText('Link copied').waitFor();
    await sweep(page, 'playback');

    await tap(page, 'Your turn');
    await runTicks(page, 2);
    await page.locator('.wo-stick').waitFor();
    await tap(page, 'Pause');
    await tap(page, 'Quit');
    await page.locator('.wo-title').waitFor();
    await sweep(page, 'title', SMALLEST);
    expect(errors).toEqual([]);
  });

  test.each(['vault', 'store'])('nothing overlaps in the puzzle %s', async (name) => {
    const { page } = await open(`levels/custom_${name}/#play`);
    await reachState(page, 'intro');
    await page.touchscreen.tap(200, 200);
    await page.locator('.wo-touch-key[data-action=hint]').tap();
    await runTicks(page, 2);
    await sweep(page, 'live', [...SMALLEST, ...SIZES.slice(-4, -2)]);
  });

  test.each([true, false])('the panels leave a puzzle its room, with touch: %s', async (hasTouch) => {
    const { page } = await open('levels/custom_hall/#play', hasTouch);
    await reachState(page, 'intro');
    await (hasTouch ? page.touchscreen.tap(200, 200) : page.keyboard.press('KeyQ'));
    await runTicks(page, 2);
    // Without touch, the game stays in the page, and two of these windows are lower than its poster.
    const sizes = [{ width: 320, height: hasTouch ? 568 : 360 }, { width: 360, height: 740 }, SIZES[0]];
    await sweep(page, 'live', sizes, isRoomWhollyInView);
  });

  test('an example game leaves room for the controls', async () => {
    const { page } = await open('games/');
    await page.locator('[data-game=merge]').first().tap();
    await reachState(page, 'playing');
    await sweep(page, 'game', SMALLEST);
  });

  test('nothing lies under a notch or the home bar', async () => {
    const { page, context } = await open('levels/custom_lair/#play');
    await reachState(page, 'intro');
    await page.touchscreen.tap(200, 200);
    await runTicks(page, 5);
    const devtools = await context.newCDPSession(page);
    for (const [size, insets] of [
      [
        { width: 844, height: 390 },
        { top: 0, right: 47, bottom: 21, left: 47 },
      ],
      [
        { width: 390, height: 844 },
        { top: 47, right: 0, bottom: 34, left: 0 },
      ],
    ] as const) {
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await sweep(page, 'insets', [size], isLeverInClearPart);
      for (const part of await page.locator('.wo-hud > *, .wo-tool, .wo-stick, .wo-touch-key').all()) {
        const box = await part.boundingBox();
        if (!box) continue;
        const margins = {
          top: box.y,
          right: size.width - box.x - box.width,
          bottom: size.height - box.y - box.height,
          left: box.x,
        };
        for (const side in insets) expect(margins[side], side).toBeGreaterThanOrEqual(insets[side]);
      }
    }
  });

  test('three fingers walk, shoot and use the ability at once, and each lets go by itself', async () => {
    const { page } = await open('levels/custom_lair/#play');
    await reachState(page, 'intro');
    const { fingerOn, touch } = await fingersOn(page);
    const fingers = [
      await fingerOn('.wo-stick', 1, 0.9),
      await fingerOn('[data-action=shoot]', 2),
      await fingerOn('[data-action=ability]', 3),
    ];
    for (const count of [1, 2, 3]) await touch('touchStart', ...fingers.slice(0, count));
    await runTicks(page, 30);
    expect(await page.locator('.wo-ring').getAttribute('data-phase')).toBe('active');
    expect(await page.locator('.wo-prompt').isVisible(), 'the hero has left the lever').toBe(false);
    expect(await page.locator('.wo-held').allTextContents()).toEqual(['Shoot', 'Ability']);

    await touch('touchEnd', fingers[2]);
    await touch('touchMove', await fingerOn('.wo-stick', 1, 0.1), fingers[1]);
    await runTicks(page, 30);
    expect(await page.locator('.wo-prompt').isVisible(), 'the hero is back').toBe(true);
    expect(await page.locator('.wo-held').allTextContents()).toEqual(['Shoot']);
    expect(await page.evaluate('visualViewport.scale'), 'no pinch').toBe(1);
  });

  test('a second finger pauses and resumes while the stick is held, and taps on Shoot leave the result', async () => {
    const { page } = await open('levels/custom_lair/#play');
    await reachState(page, 'intro');
    const { fingerOn, touch } = await fingersOn(page);
    const thumb = await fingerOn('.wo-stick', 1, 0.9);
    await touch('touchStart', thumb);
    for (const [selector, state] of [
      ['[aria-label=Pause]', 'menu'],
      ['.wo-items > :first-child', 'playing'],
    ]) {
      const finger = await fingerOn(selector, 2);
      await touch('touchStart', thumb, finger);
      await touch('touchEnd', finger);
      await reachState(page, state);
      await runTicks(page, 1);
    }
    expect(await page.locator('.wo-prompt').isVisible()).toBe(true);
    await runTicks(page, 40);
    expect(await page.locator('.wo-prompt').isVisible(), 'the held stick has walked on').toBe(false);
    await touch('touchEnd', thumb);

    while ((await page.locator('.wo-host').getAttribute('data-state')) === 'playing')
      await runTicks(page, 30);
    const shoot = await fingerOn('[data-action=shoot]', 1);
    while (!(await screen(page, 'lost').count())) {
      await page.touchscreen.tap(shoot.x, shoot.y);
      await runTicks(page, 10);
    }
    const retry = await fingerOn('.wo-items > :first-child', 1);
    for (let taps = 0; taps < 5; taps++) {
      await page.touchscreen.tap(retry.x, retry.y);
      await runTicks(page, 20);
    }
    expect(await screen(page, 'lost').innerText()).toMatch(/Lair\s+(Struck down|Shot) by \w.* after 0:/);
    await runTicks(page, 45);
    await page.touchscreen.tap(retry.x, retry.y);
    await reachState(page, 'playing');
  });
});
