// Steps for driving the player in a browser.
import type { Page } from 'playwright-core';
import type { Replay } from '../../game/replay/replay.ts';
import { DOWN, LEFT, RIGHT, SHOOT, UP, USE, USE_ABILITY } from '../../game/sim/input.ts';

const KEYS = {
  KeyW: UP,
  KeyS: DOWN,
  KeyA: LEFT,
  KeyD: RIGHT,
  Space: SHOOT,
  ShiftLeft: USE_ABILITY,
  KeyE: USE,
};

/** From then on a frame comes only when the test asks for it, so a busy machine changes nothing. */
export function holdFrames(page: Page) {
  return page.addInitScript(`{
    let waiting = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    performance.now = () => now;
    window.nextFrame = (ms) => {
      now += ms;
      for (const callback of waiting.splice(0)) callback(now);
    };
  }`);
}

export function runFrames(page: Page, count: number, perSecond: number) {
  return page.evaluate(`for (let frame = 0; frame < ${count}; frame++) nextFrame(1000 / ${perSecond})`);
}

/** In as few frames as the host allows. A hair is added to each, so that rounding never drops a tick. */
const RUN_TICKS = `(ticks) => {
  nextFrame(0);
  for (; ticks > 0; ticks -= 5) nextFrame(Math.min(ticks, 5) * 1000 / 60 + 1e-6);
}`;

const CLOCK_TICKS = `() => {
  const [minutes, seconds] = document.querySelector('.wo-clock').textContent.split(':');
  return Math.round((minutes * 60 + Number(seconds)) * 60);
}`;

export const runTicks = (page: Page, ticks: number) => page.evaluate(`(${RUN_TICKS})(${ticks})`);

export const clockTicks = (page: Page) => page.evaluate<number>(`(${CLOCK_TICKS})()`);

export const screen = (page: Page, name: string) => page.locator(`.wo-screen[data-screen="${name}"]`);

export const choose = (page: Page, name: string | RegExp) =>
  page
    .locator('.wo-host')
    .getByRole('button', { name, exact: true })
    .and(page.locator(':not([inert] *)'))
    .click();

export const reachState = (page: Page, state: string) =>
  page.locator(`.wo-host[data-state="${state}"]`).waitFor();

/** Presses a replay's keys for real. It goes by the game's own clock, which a hit-pause holds back. */
export async function pressKeysOf(page: Page, { inputs }: Pick<Replay, 'inputs'>) {
  let held = 0;
  let end = 0;
  for (const [input, ticks] of [...inputs, [0, 0]]) {
    for (const [key, bit] of Object.entries(KEYS)) {
      if ((input ^ held) & bit) await page.keyboard[input & bit ? 'down' : 'up'](key);
    }
    held = input;
    end += ticks;
    await page.evaluate(`for (let tries = 0; tries < 100 && (${CLOCK_TICKS})() < ${end}; tries++) {
      (${RUN_TICKS})(${end} - (${CLOCK_TICKS})());
    }`);
  }
}

/** Real touches, several at once. A start or a move lists every finger that is down; an end, those that lift. */
export async function fingersOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return {
    async fingerOn(selector: string, id: number, across = 0.5, down = 0.5) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      return { x: x + width * across, y: y + height * down, id };
    },
    touch: (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints }),
  };
}
