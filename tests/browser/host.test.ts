import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, openPage, serveFolder } from '../support/browser.ts';
import { ROOT } from '../support/paths.ts';
import { choose, holdFrames, reachState, runFrames, runTicks, screen } from '../support/player.ts';

/** A module that notes what it is given, ends as it is told, and throws where it is told to. */
const PROBE = `
import { createHost } from './game/host/host.ts';
import { openStore } from './game/host/storage.ts';

const probe = (window.probe = { steps: 0, held: [], presses: [], clicks: [], result: {}, disposed: 0 });
const pass = (place) => { if (probe.failIn === place) throw new Error('No ' + place + ' <b>today</b>'); };
createHost(document.querySelector('main'), { store: openStore('/') }).play({
  name: 'Probe', helpTitle: 'Probing', helpLines: ['Press things.'], scoring: 'times',
  actions: { move: 'Move', shoot: 'Shoot', undo: 'Undo' },
  packs: [{ title: 'Pack', levels: [{ id: 'one', title: 'One' }] }],
  async start() {
    pass('start');
    return {
      step({ held, presses, clicks }) {
        pass('step');
        const { result } = probe;
        Object.assign(probe, { steps: probe.steps + 1, held: [...held], result: {} });
        probe.presses.push(...presses);
        probe.clicks.push(...clicks);
        return { status: 'continue', score: 1, ...result };
      },
      draw: () => pass('draw'),
      dispose: () => probe.disposed++,
    };
  },
});`;

describeInBrowser('the host', () => {
  let folder, server;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'wayout-host-'));
    const [, example] = /```ts\n(.*?)```/s.exec(await readFile(join(ROOT, 'docs/modules.md'), 'utf8'));
    await writeFile(
      join(folder, 'page.css'),
      'body { margin: 0; height: 3000px } main { width: 800px; height: 500px }',
    );
    for (const [name, contents] of Object.entries({ example, probe: PROBE })) {
      const stdin = { contents, resolveDir: ROOT, loader: 'ts' as const };
      await build({
        stdin,
        bundle: true,
        format: 'esm',
        loader: { '.woff': 'file', '.woff2': 'file' },
        outfile: join(folder, `${name}.js`),
      });
      const head = `<link rel="icon" href="data:,"><link rel="stylesheet" href="page.css"><link rel="stylesheet" href="${name}.css">`;
      const body = `<main></main><a href="#">After</a><script type="module" src="${name}.js"></script>`;
      await writeFile(join(folder, `${name}.html`), `<!doctype html><meta charset="utf-8">${head}${body}`);
    }
    server = await serveFolder(folder);
  });

  afterAll(async () => {
    await server.close();
    await rm(folder, { recursive: true });
  });

  async function open(name = 'probe') {
    const { page, errors } = await openPage({ viewport: { width: 800, height: 520 } });
    await holdFrames(page);
    await page.goto(`${server.url}${name}.html`);
    await reachState(page, 'playing');
    const after = async (ticks: number) => (
      await runTicks(page, ticks),
      page.evaluate<Record<string, unknown>>('probe')
    );
    return { page, errors, after };
  }

  test('runs the example of the manual through its levels, and keeps its best', async () => {
    const { page, errors } = await open('example');
    for (const key of ['KeyD', 'KeyW', 'ArrowRight']) await page.keyboard.press(key);
    await runTicks(page, 60);
    expect(await screen(page, 'won').innerText()).toContain('3 moves');
    await page.keyboard.press('Enter');
    await reachState(page, 'playing');
    await runTicks(page, 1);
    expect(await page.locator('.wo-run').innerText()).toBe('o----F');
    for (let step = 0; step < 5; step++) await page.keyboard.press('KeyD');
    await runTicks(page, 60);
    expect(await screen(page, 'won').innerText()).toContain('Lines complete!');
    const save = JSON.parse(await page.evaluate(() => Object.values(localStorage)[0]));
    expect(save).toMatchObject({ moves: { 'walk/short': 3 }, times: {} });
    expect(errors).toEqual([]);
  });

  test('names a module that throws, and can run it again', async () => {
    const { page, errors, after } = await open();
    for (const place of ['step', 'draw', 'start']) {
      await page.evaluate(`probe.failIn = '${place}'`);
      if (place === 'start') await page.keyboard.press('KeyR');
      await runTicks(page, 1);
      expect(await screen(page, 'error').innerText()).toMatch(
        `Probe has stopped\n\nNo ${place} <b>today</b>`,
      );
      await page.evaluate('probe.failIn = null');
      await choose(page, 'Try again');
      await reachState(page, 'playing');
    }
    expect(await after(3)).toMatchObject({ steps: 3, disposed: 3 });
    expect(errors).toEqual([]);
  });

  test('freezes for help and for a hit-pause, and loses no tap to the hit-pause', async () => {
    const { page, after } = await open();
    await page.keyboard.press('Slash');
    expect(await screen(page, 'help').innerText()).toContain('Press things.');
    expect(await after(30)).toMatchObject({ steps: 0 });
    await page.keyboard.press('Escape');
    await page.evaluate('probe.result = { freezeTicks: 4 }');
    await runTicks(page, 2);
    await page.keyboard.press('Space');
    expect(await after(3)).toMatchObject({ steps: 1 });
    expect(await after(1)).toMatchObject({ steps: 2, held: ['shoot'] });
  });

  test('pauses and lets go of every key when the window loses the focus', async () => {
    const { page, after } = await open();
    await page.keyboard.down('KeyD');
    expect(await after(1)).toMatchObject({ held: ['right'] });
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await choose(page, 'Resume');
    expect(await after(1)).toMatchObject({ steps: 2, held: [] });
  });

  test('fires the ability in the very step after Shift goes down', async () => {
    const { page, after } = await open();
    await page.keyboard.down('ShiftLeft');
    expect(await after(1)).toMatchObject({ held: ['ability'] });
  });

  test('keeps a result open while Shoot is being tapped, and asks before R ends a long run', async () => {
    const { page, after } = await open();
    for (const status of ['won', 'lost']) {
      await page.evaluate(`probe.result = { status: '${status}' }`);
      for (let taps = 0; taps < 12; taps++) {
        await page.keyboard.press('Space');
        await runTicks(page, 15);
      }
      expect(await screen(page, status).count()).toBe(1);
      await runTicks(page, 45);
      await page.keyboard.press('Space');
      await reachState(page, 'playing');
    }
    await page.evaluate('probe.result = { score: 30 }');
    await runTicks(page, 1);
    await page.keyboard.press('KeyR');
    await screen(page, 'confirm').waitFor();
    await page.keyboard.press('Space');
    await reachState(page, 'playing');
    expect(await after(0)).toMatchObject({ disposed: 2 });
    for (const key of ['KeyR', 'KeyR']) await page.keyboard.press(key);
    expect(await after(0)).toMatchObject({ disposed: 3 });
  });

  test('keeps a score that is no number out of the save, and outlasts an odd hit-pause', async () => {
    const { page, after } = await open();
    await page.evaluate('probe.result = { freezeTicks: 1.5 }');
    expect(await after(4)).toMatchObject({ steps: 2 });
    await page.evaluate(`probe.result = { status: 'won', score: NaN }`);
    await after(1);
    expect(await screen(page, 'error').innerText()).toMatch(/Probe has stopped\s+.*NaN/);
    expect(await page.evaluate('localStorage.length')).toBe(0);
  });

  test('keeps a key held through a retry', async () => {
    const { page, after } = await open();
    await page.keyboard.down('KeyD');
    await page.keyboard.press('KeyR');
    await reachState(page, 'playing');
    expect(await after(1)).toMatchObject({ disposed: 1, held: ['right'], presses: [] });
  });

  test('goes fullscreen, and pauses when it is left', async () => {
    const { page } = await open();
    await page.keyboard.press('KeyF');
    await page.locator('.wo-host:fullscreen').waitFor();
    await page.evaluate(() => document.exitFullscreen());
    await screen(page, 'pause').waitFor();
  });

  test('keeps the page from scrolling, and lets Tab leave', async () => {
    const { page } = await open();
    await page.evaluate(
      `taken = []; addEventListener('keydown', (event) => event.defaultPrevented && taken.push(event.code))`,
    );
    for (const key of ['Space', 'ArrowDown', 'PageDown', 'Tab', 'Tab', 'Tab', 'Tab'])
      await page.keyboard.press(key);
    await runFrames(page, 3, 60);
    await screen(page, 'pause').waitFor();
    expect(await page.evaluate(() => [document.activeElement.textContent, scrollY])).toEqual(['After', 0]);
    expect(await page.evaluate('taken')).toEqual(['Space', 'ArrowDown', 'PageDown']);
  });

  test('gives clicks as places, and a key held into a menu does not work it', async () => {
    const { page, after } = await open();
    await page.mouse.click(200, 250);
    expect(await after(1)).toMatchObject({ clicks: [{ x: 0.25, y: 0.5 }], held: ['shoot'], presses: [] });
    await page.keyboard.down('Space');
    await page.evaluate(`probe.result = { status: 'lost' }`);
    await runTicks(page, 60);
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await choose(page, 'Undo');
    expect(await after(1)).toMatchObject({ presses: ['shoot', 'undo'], disposed: 0 });
  });

  test('takes a new key, chosen by keyboard alone, and remembers it', async () => {
    const { page, after } = await open();
    const toKeys = ['Escape', 'KeyS', 'KeyS', 'Enter', 'KeyS', 'KeyS', 'KeyS', 'KeyS', 'Enter'];
    for (const key of [...toKeys, 'KeyS', 'Enter', 'KeyI']) await page.keyboard.press(key);
    await page.reload();
    await reachState(page, 'playing');
    for (const key of ['KeyW', 'KeyI']) await page.keyboard.press(key);
    expect(await after(1)).toMatchObject({ presses: ['up'] });
  });

  test('is played, and its menus worked, with a gamepad', async () => {
    const { page, after } = await open();
    let mapping = 'standard';
    const hold = (axes: number[], button = -1) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
      return page
        .evaluate(`navigator.getGamepads = () => [null, ${JSON.stringify({ axes, buttons, mapping })}]; 0`)
        .then(() => after(1));
    };
    expect(await hold([0.7, -0.7], 0)).toMatchObject({ held: ['right', 'up', 'shoot'] });
    await hold([0, 0], 9);
    await hold([0, 1]);
    expect(await page.locator(':focus').innerText()).toBe('Restart');
    expect(await hold([0, 0], 0)).toMatchObject({ disposed: 1 });

    for (const button of [9, -1, 9]) await hold([1, 0], button);
    expect(await hold([1, 0]), 'a stick held through a pause').toMatchObject({ held: ['right'] });

    mapping = '';
    for (let ticks = 0; ticks < 3; ticks++)
      expect(await hold([0, -1], 12), 'a pedal at rest, and a switch').toMatchObject({ held: [] });
    expect(await hold([1, -1], 0)).toMatchObject({ held: ['right', 'shoot'] });
    await hold([0, 0]);
    expect(await hold([0, -1]), 'after the pedal has passed its middle').toMatchObject({ held: [] });
  });
});
