import { effect } from '@preact/signals-core';
import { h } from '../../../game/host/ui/dom.ts';
import { THEMES } from '../../../game/level/themes.ts';
import { capitalised } from '../../../game/level/words.ts';
import { fileDetails, levelName, MAX_NAME_LENGTH } from '../../../tools/edit/level-file.ts';
import type { Editor } from '../editor.ts';
import { field, group, radios } from '../widgets.ts';
import { themeSwatch } from './swatches.ts';

/** Follows the level, but never rewrites what is being typed. */
function boundInput(read: () => string, write: (typed: string) => void): HTMLInputElement {
  const input = h('input', { type: 'text', autocomplete: 'off' });
  let typing = false;
  input.oninput = () => {
    typing = true;
    write(input.value);
    typing = false;
  };
  input.onblur = () => (input.value = read());
  effect(() => {
    const value = read();
    if (!typing) input.value = value;
  });
  return input;
}

export function nameField({ work }: Editor): HTMLElement {
  const input = boundInput(
    () => work.snapshot.value.name,
    (typed) => work.describe({ name: levelName(typed) }, 'name'),
  );
  input.maxLength = MAX_NAME_LENGTH;
  input.spellcheck = false;
  input.ariaLabel = 'File name';
  input.title = 'The name that it is saved and downloaded under: letters, digits, _ and -';
  return h('div', { class: 'ed-name' }, input, h('span', { class: 'muted' }, '.txt'));
}

function textInput({ work }: Editor, key: 'title' | 'tagline' | 'author'): HTMLInputElement {
  return boundInput(
    () => work.snapshot.value.sidecar[key] ?? '',
    (typed) => work.describe({ sidecar: { ...work.snapshot.value.sidecar, [key]: typed.trim() } }, key),
  );
}

function tagsInput({ work }: Editor): HTMLInputElement {
  const parse = (typed: string): string[] => typed.split(',').flatMap((tag) => tag.trim() || []);
  return boundInput(
    () => work.details.value.tags.join(', '),
    (typed) => work.describe({ sidecar: { ...work.snapshot.value.sidecar, tags: parse(typed) } }, 'tags'),
  );
}

function themeChoices(editor: Editor): HTMLElement {
  const { work } = editor;
  const choices = THEMES.map((theme) => ({
    label: capitalised(theme),
    face: [themeSwatch(editor, theme), h('span', {}, capitalised(theme))],
    chosen: () => work.theme.value === theme,
    choose: () =>
      theme !== work.theme.value && work.describe({ sidecar: { ...work.snapshot.value.sidecar, theme } }),
  }));
  return group('ed-themes', 'Theme', ...radios('theme', choices).labels);
}

export function detailsPanel(editor: Editor): HTMLElement {
  const title = textInput(editor, 'title');
  effect(() => void (title.placeholder = fileDetails({ ...editor.work.snapshot.value, sidecar: {} }).title));
  return h(
    'div',
    { class: 'stack' },
    themeChoices(editor),
    field('Title', title),
    field('Tagline', textInput(editor, 'tagline')),
    field('Author', textInput(editor, 'author')),
    field('Tags, with commas between', tagsInput(editor)),
  );
}
