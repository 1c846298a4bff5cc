import { batch, effect } from '@preact/signals-core';
import { button, h, setText, type Child } from '../../../game/host/ui/dom.ts';
import type { Level } from '../../../game/level/level.ts';
import { prove } from '../../../game/proof/proof.ts';
import type { ParsedMap } from '../../../game/level/source.ts';
import { capitalised, listed, plural } from '../../../game/level/words.ts';
import { pointOf } from '../../../tools/edit/shapes.ts';
import { isError, type Diagnostic } from '../../../tools/lint/diagnostic.ts';
import { applyFixes, fixMap } from '../../../tools/lint/fix.ts';
import type { Editor } from '../editor.ts';
import { icon } from '../icons.ts';
import { textButton } from '../widgets.ts';
import { inCells, placeName, thingAt } from '../words.ts';

const MOST_STEPS_SHOWN = 12;
/** In CSS pixels: large enough to see what is wrong with a cell. */
const CLOSE_CELL_SIZE = 16;

/** To its cell on the map, or else to its place in the text. */
function jumpTo(editor: Editor, map: HTMLElement, problem: Diagnostic): void {
  const { cursor, viewport, lint, panel, chosenProblem, work } = editor;
  const [cell] = problem.cells;
  const inText = cell === undefined ? problem.endOffset > 0 : !work.drawable.value;
  batch(() => {
    if (inText) panel.value = 'text';
    chosenProblem.value = { ...problem };
  });
  if (cell !== undefined) {
    cursor.value = pointOf(lint.value.map.level, cell);
    viewport.showClosely(cursor.value, CLOSE_CELL_SIZE);
  }
  if (!inText) map.focus();
}

function fixButton(
  editor: Editor,
  map: HTMLElement,
  title: string,
  fix: (text: string) => string,
): HTMLElement {
  const { work, settled, notices } = editor;
  return textButton(title, () => {
    // A fix holds offsets into the text that was linted.
    if (settled.value.text !== work.file.value.text) return;
    work.setText(fix(settled.value.text));
    map.focus({ preventScroll: true });
    notices.say('Fixed.');
  });
}

function placeOfProblem({ cells, line, endOffset }: Diagnostic, { exact, level }: ParsedMap): string {
  if (exact && cells.length > 0) return ` at ${placeName(pointOf(level, cells[0]))}`;
  return endOffset > 0 ? ` in line ${line} of the text` : '';
}

function problemItem(editor: Editor, map: HTMLElement, problem: Diagnostic): HTMLElement {
  const { severity, message, help, rule, fix } = problem;
  const parsed = editor.lint.value.map;
  const place = placeOfProblem(problem, parsed);
  const jump = button(icon(severity), () => jumpTo(editor, map, problem), { class: 'ed-problem' });
  jump.append(
    h('span', {}, inCells(message, problem, parsed)),
    h('span', { class: 'muted' }, inCells(help, problem, parsed)),
    h('span', { class: 'muted' }, `${capitalised(severity)}${place} · `, h('code', {}, rule)),
  );
  return h(
    'li',
    {},
    jump,
    fix && fixButton(editor, map, `Fix: ${fix.title}`, (text) => applyFixes(text, [problem])),
  );
}

function route(level: Level): Child {
  const { steps } = prove(level);
  const items = steps
    .slice(0, MOST_STEPS_SHOWN)
    .map(({ cell }) => h('li', {}, capitalised(thingAt(level, cell))));
  const more = steps.length - items.length;
  return (
    items.length > 0 &&
    h(
      'div',
      {},
      h('p', {}, 'It can be won by going to:'),
      h('ol', { class: 'ed-route' }, ...items),
      more > 0 && h('p', { class: 'muted' }, `And ${plural(more, 'more step')}.`),
    )
  );
}

function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(isError).length;
  const counts = Object.entries({ error: errors, warning: diagnostics.length - errors });
  return listed(counts.flatMap(([noun, count]) => (count ? plural(count, noun) : []))) || 'No problems';
}

export function problemsPanel(editor: Editor, map: HTMLElement): HTMLElement {
  const { lint, registry, rules } = editor;
  const panel = h('div', { class: 'stack' });
  lint.subscribe(({ diagnostics, map: { level } }) => {
    const failed = diagnostics.some(isError);
    const fixable = diagnostics.filter(({ fix }) => fix).length;
    const mark = icon(failed ? 'error' : diagnostics.length > 0 ? 'warning' : 'check');
    const items = diagnostics.map((problem) => problemItem(editor, map, problem));
    const parts = [
      h('p', { class: 'ed-verdict' }, mark, tally(diagnostics)),
      fixable > 1 &&
        fixButton(editor, map, 'Fix all that are certain', (text) => fixMap(text, { registry, rules })),
      items.length > 0 && h('ul', { class: 'ed-problems' }, ...items),
      !failed && route(level),
    ];
    panel.replaceChildren(...parts.flatMap((part) => part || []));
  });
  return panel;
}

export function problemsTabLabel({ lint }: Editor): HTMLElement {
  const count = h('span');
  effect(() => {
    const { diagnostics } = lint.value;
    count.hidden = diagnostics.length === 0;
    count.textContent = String(diagnostics.length);
    count.className = diagnostics.some(isError) ? 'ed-count error' : 'ed-count';
  });
  return h('span', {}, 'Problems ', count);
}

/** For the status bar, so that it is seen and heard whichever tab shows. On a phone the list is out of sight. */
export function problemTally({ lint, panel }: Editor): HTMLElement {
  const show = (): void => {
    panel.value = 'problems';
    document.querySelector('.ed-side')?.scrollIntoView({ block: 'nearest' });
  };
  const link = button('', show, { class: 'ed-tally' });
  lint.subscribe(({ diagnostics }) => {
    setText(link, tally(diagnostics));
    link.classList.toggle('ed-failing', diagnostics.some(isError));
  });
  return h('span', { role: 'status' }, link);
}
