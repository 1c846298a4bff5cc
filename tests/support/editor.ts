// Steps that drive the editor as a person does. Cells are [x, y], from 0.
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** `expect.poll`, with patience for a crowded machine. */
export const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 60_000 });

type Place = [x: number, y: number];

export const mapOf = (page: Page) => page.getByRole('application', { name: /^Map/ });
export const problemsOf = (page: Page) => page.locator('.ed-problems li');
export const noticeOf = (page: Page) => page.locator('.ed-notice');
export const toldOf = (page: Page, text: string | RegExp) =>
  noticeOf(page).filter({ hasText: text }).waitFor();

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** A tool, tile, variant, pair or theme, by its label: `Link`, `Lever`, `Pair 2`. */
export const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();

export const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

/** `siteUrl` ends with the site's base. */
export async function openEditor(page: Page, siteUrl: string) {
  await page.goto(`${siteUrl}editor/`);
  await mapOf(page).waitFor();
}

/** The middles of cells in the window, worked out from where the cursor is drawn. */
export const pointsOfCells = (page: Page, ...cells: Place[]) =>
  page.evaluate(async (places) => {
    document.querySelector('.ed-map').scrollIntoView({ block: 'nearest', behavior: 'instant' });
    // The map is fitted to a new size during the next frame.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const box = document.querySelector('.ed-cursor').getBoundingClientRect();
    const [row, column] = document.querySelector('.ed-place').textContent.match(/\d+/g).map(Number);
    return places.map(([x, y]) => ({
      x: box.x + (x - (column - 1) + 0.5) * box.width,
      y: box.y + (y - (row - 1) + 0.5) * box.height,
    }));
  }, cells);

/** Presses at the first cell and lets go at the last. With one cell, it is a click. */
export async function drag(page: Page, ...cells: Place[]) {
  for (const [index, { x, y }] of (await pointsOfCells(page, ...cells)).entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function paint(page: Page, tile: string, ...cells: Place[]) {
  await choose(page, tile);
  await drag(page, ...cells);
}

export async function link(page: Page, trigger: Place, gate: Place) {
  await choose(page, 'Link');
  await drag(page, trigger, gate);
}

export async function textPane(page: Page) {
  const pane = page.getByLabel('Map as text');
  if (!(await pane.isVisible())) await showTab(page, 'Text');
  return pane;
}

/** A row of the text pane, without its spaces. The pane follows the canvas a moment later: use `eventually`. */
export async function rowOf(page: Page, y: number) {
  const text = await (await textPane(page)).inputValue();
  return text.split('\n')[y]?.replaceAll(' ', '');
}

/** Replaces the map by typing. Its rows have `/` between them. */
export async function typeText(page: Page, text: string) {
  const pane = await textPane(page);
  // As a person does. `fill` selects before it focuses, when the pane may still lag the canvas.
  await pane.focus();
  await pane.fill(text);
}

export async function typeMap(page: Page, rows: string) {
  await typeText(page, `${rows.replaceAll('/', '\n')}\n`);
}

/** The text pane's map in the same form. */
export async function rowsOf(page: Page) {
  const text = await (await textPane(page)).inputValue();
  return text.trim().replaceAll(' ', '').replaceAll('\n', '/');
}

export const nameLevel = (page: Page, name: string) =>
  page.getByRole('textbox', { name: 'File name' }).fill(name);

/** Holds the right arrow and taps the use key. It wins a straight way whose levers stand beside their gates. */
export async function winByWalkingRight(page: Page) {
  await page.locator('.wo-host:is([data-state=intro], [data-state=playing])').waitFor();
  await page.keyboard.down('ArrowRight');
  await page.locator('.wo-host[data-state=playing]').waitFor();
  while (await page.locator('.wo-host[data-state=playing]').count())
    await page.keyboard.press('KeyE', { delay: 50 });
  await page.keyboard.up('ArrowRight');
  await page.getByRole('heading', { name: 'Level complete' }).waitFor();
}

/** Plays the level to its win, and returns to the canvas. */
export async function winPlayTest(page: Page, play = winByWalkingRight) {
  await page.keyboard.press('F5');
  await play(page);
  await press(page, 'Back to the editor');
  await mapOf(page).waitFor();
}

/** Downloads the map or its sidecar. */
export async function downloadFile(page: Page, extension: 'txt' | 'json' = 'txt') {
  await press(page, 'Download');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: new RegExp(`\\.${extension}$`) }).click();
  const file = await downloading;
  await press(page, 'Close');
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}
