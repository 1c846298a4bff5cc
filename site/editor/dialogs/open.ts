import { h, type Child } from '../../../game/host/ui/dom.ts';
import { download } from '../../../game/host/ui/download.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { fileDetails } from '../../../tools/edit/level-file.ts';
import { thumbnail } from '../canvas/plan.ts';
import { unreadableEntries, type UnreadableEntry } from '../drafts.ts';
import type { Editor } from '../editor.ts';
import type { Keeper } from '../keeper.ts';
import { openFiles, openText, tryOpening } from '../opening.ts';
import { DRAFT_PREFIX, listRecords, SAVED_PREFIX, type StoredLevel } from '../records.ts';
import { field, iconButton, textButton } from '../widgets.ts';
import { ask, openDialog } from './dialog.ts';

/** Closes the dialog, and opens a level. */
type Choose = (open: () => Promise<unknown>) => void;

const REASONS = { damaged: 'It is damaged.', newer: 'A newer version of the editor made it.' };

function deleteButton(keeper: Keeper, key: string, name: string): HTMLElement {
  const element = iconButton('trash', `Delete ${name}`, async () => {
    if (!(await ask('Delete it for good?', `“${name}” will be removed from this browser.`, 'Delete'))) return;
    keeper.delete(key);
    element.closest('dialog')?.querySelector('h2')?.focus();
    element.closest('li')?.remove();
  });
  return element;
}

function levelRow(editor: Editor, keeper: Keeper, choose: Choose, stored: StoredLevel): HTMLElement {
  const { key, name, text, sidecar, savedAt } = stored;
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const open = textButton(name, () => choose(() => keeper.open({ name, text, sidecar })));
  open.append(h('span', { class: 'muted' }, ` ${when}`));
  const picture = thumbnail(readLevel(text, editor.registry), fileDetails(stored).theme);
  return h('li', {}, picture, open, deleteButton(keeper, key, name));
}

function unreadableRow(keeper: Keeper, { key, stored, reason }: UnreadableEntry): HTMLElement {
  const name = key.split(':').slice(1).join(' ');
  return h(
    'li',
    {},
    h('p', {}, `${name}: ${REASONS[reason]}`),
    iconButton('download', `Download ${name}`, () => download('set-aside.json', stored)),
    deleteButton(keeper, key, name),
  );
}

function section(title: string, rows: HTMLElement[]): Child {
  const list = h('ul', { class: 'ed-list' }, ...rows);
  return rows.length > 0 && h('section', { 'aria-label': title }, h('h3', {}, title), list);
}

function outsideSources(editor: Editor, keeper: Keeper, choose: Choose): HTMLElement[] {
  const picker = h('input', { type: 'file', accept: '.txt,.json', multiple: true, hidden: true });
  picker.onchange = () => choose(() => openFiles(editor, keeper, [...(picker.files ?? [])]));
  const pasted = h('textarea', { rows: 2, wrap: 'off', spellcheck: 'false' });
  return [
    h(
      'div',
      { class: 'row' },
      textButton('Choose files', () => picker.click(), true),
      h('span', { class: 'muted' }, 'A .txt map, with its .json if it has one. Or drop them on the page.'),
      picker,
    ),
    h(
      'div',
      { class: 'ed-copy' },
      field('Or paste a map or a share link', pasted),
      h(
        'div',
        {},
        textButton('Open what I pasted', () => choose(() => openText(editor, keeper, pasted.value))),
      ),
    ),
  ];
}

export function showOpen(editor: Editor, keeper: Keeper): void {
  const { store } = editor;
  const choose: Choose = (open) => {
    dialog.close();
    void tryOpening(editor, open);
  };
  const rows = (prefix: string): HTMLElement[] =>
    listRecords(store, prefix)
      .filter(({ key }) => key !== keeper.draftKey)
      .map((stored) => levelRow(editor, keeper, choose, stored));
  const dialog = openDialog(
    'Open',
    ...outsideSources(editor, keeper, choose),
    section('Saved levels', rows(SAVED_PREFIX)),
    section('Other drafts', rows(DRAFT_PREFIX)),
    section(
      'Set aside',
      unreadableEntries(store).map((entry) => unreadableRow(keeper, entry)),
    ),
  );
}
