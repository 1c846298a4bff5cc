// The screens that every module shares, and the parts that modules make their own from.
import { BINDING_NAMES, type Binding } from '../input/keys.ts';
import type { Labels } from '../input/labels.ts';
import type { Action, Guide, LevelEntry, Stage } from '../module.ts';
import { formatScore, type Scoring, type Standing } from '../save/scores.ts';
import { button, h, type Child } from './dom.ts';
import type { MenuItem, Screen } from './menus.ts';

/** Touch controls carry their own names, so they get no table. */
function controlsTable({ actions }: Guide, labels: Labels, commands: Binding[]): HTMLElement | false {
  const rows = [...Object.entries(actions), ...commands.map((command) => [command, BINDING_NAMES[command]])];
  const cells = rows.flatMap(([binding, meaning]) => {
    const keys = labels.of(binding as Binding).map((label) => h('kbd', {}, label));
    return keys.length > 0 ? h('div', {}, h('dt', {}, meaning), h('dd', {}, ...keys)) : [];
  });
  return labels.device !== 'touch' && h('dl', { class: 'wo-controls' }, ...cells);
}

export function tagline(text: string): HTMLElement {
  return h('p', { class: 'wo-tagline', dir: 'auto' }, text);
}

export function introScreen(level: LevelEntry, intro: Node, guide: Guide, labels: Labels): Screen {
  const body = [
    level.tagline && tagline(level.tagline),
    intro,
    controlsTable(guide, labels, ['pause']),
    h('p', { class: 'wo-start' }, labels.device === 'touch' ? 'Tap to start' : 'Press any key'),
  ];
  return { name: 'intro', title: level.title, body, items: [], music: 'full' };
}

export function helpScreen(title: string, guide: Guide, labels: Labels, back: MenuItem): Screen {
  const body = [
    h('ul', { class: 'wo-lines' }, ...guide.helpLines.map((line) => h('li', {}, line))),
    controlsTable(guide, labels, ['pause', 'retry', 'help', 'fullscreen']),
  ];
  return { name: 'help', title, body, items: [back] };
}

export function figure(name: string, value: string, note?: string | false): HTMLElement {
  return h('p', { class: 'wo-figure' }, h('span', {}, name), h('b', {}, value), note && h('small', {}, note));
}

export function scoreFigures(scoring: Scoring, score: number, { isBest, before }: Standing): HTMLElement[] {
  const current = figure(
    scoring === 'times' ? 'Time' : 'Score',
    formatScore(scoring, score),
    isBest && 'New best!',
  );
  current.classList.toggle('wo-record', isBest);
  if (!before) return [current];
  const best = formatScore(scoring, before.score);
  return [current, figure(isBest ? 'Last best' : 'Best', best, before.outdated && 'on an older map')];
}

export function errorScreen(title: string, error: unknown, again: () => void, quit?: MenuItem): Screen {
  const items = [{ label: 'Try again', choose: again }, quit];
  const cause = error instanceof Error ? error.message : String(error);
  return { name: 'error', title, body: [h('p', { role: 'alert' }, cause)], items, final: true };
}

/** A button that does what the action's key does. */
export function actionButton(stage: Stage, action: Action, ...before: Child[]): HTMLElement {
  return button([...before, BINDING_NAMES[action]], () => stage.press(action), { 'data-action': action });
}
