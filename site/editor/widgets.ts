import { effect } from '@preact/signals-core';
import { button, h, type Child } from '../../game/host/ui/dom.ts';
import { icon, type IconName } from './icons.ts';

export function textButton(label: string, onClick: () => void, primary = false): HTMLButtonElement {
  return button(label, onClick, { class: primary ? 'button primary' : 'button' });
}

/** The label is in the page, so that a style can show it where there is room. */
export function iconButton(name: IconName, label: string, onClick: () => void): HTMLButtonElement {
  const element = button(icon(name), onClick, { class: 'ed-button', title: label });
  element.append(h('span', { class: 'ed-label' }, label));
  return element;
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return h('label', { class: 'ed-field' }, h('span', {}, label), control);
}

export function externalLink(label: string, href: string): HTMLAnchorElement {
  return h('a', { class: 'button primary', href, target: '_blank', rel: 'noopener noreferrer' }, label);
}

/** False where the browser refuses, as it does on a page that is not served over HTTPS. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Text with a button that copies it, or else selects it to be copied by hand. */
export function copyBox(label: string, text: string, rows: number, ...more: Child[]): HTMLElement {
  const box = h('textarea', { readonly: true, rows, wrap: 'off', 'aria-label': label }, text);
  const outcome = h('span', { class: 'muted', role: 'status' });
  const copy = textButton(`Copy ${label}`, async () => {
    const copied = await copyText(text);
    if (!copied) box.select();
    outcome.textContent = copied ? 'Copied.' : 'The browser refused. It is selected: copy it by hand.';
  });
  return h('div', { class: 'ed-copy' }, box, h('div', { class: 'row' }, copy, ...more, outcome));
}

export interface Choice {
  readonly label: string;
  readonly hint?: string;
  readonly face: Child[];
  /** May read signals, which it then follows. */
  readonly chosen: () => boolean;
  readonly choose: () => void;
}

/** Real radio buttons, so that a group is one stop for Tab and the arrow keys work. Gives its own undoing too. */
export function radios(
  name: string,
  choices: readonly Choice[],
): { labels: HTMLElement[]; dispose: () => void } {
  const inputs = choices.map(({ label, choose }) => {
    const input = h('input', { type: 'radio', name, 'aria-label': label });
    input.onclick = choose;
    return input;
  });
  return {
    labels: choices.map(({ label, hint, face }, index) =>
      h('label', { class: 'ed-choice', title: hint ?? label }, inputs[index], ...face),
    ),
    dispose: effect(() => choices.forEach(({ chosen }, index) => (inputs[index].checked = chosen()))),
  };
}

export function group(className: string, legend: string, ...children: Child[]): HTMLFieldSetElement {
  const items = h('div', { class: 'ed-choices' }, ...children);
  return h('fieldset', { class: `ed-group ${className}` }, h('legend', {}, legend), items);
}

/** Whether keys and pastes belong to a text field. */
export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('textarea, select, input:not([type=radio], [type=checkbox])')
  );
}
