import { h, type Child } from '../../../game/host/ui/dom.ts';
import { iconButton, textButton } from '../widgets.ts';

/** A modal dialog that leaves the page when it closes. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = h('dialog', { class: 'ed-dialog', 'aria-label': title });
  const close = iconButton('close', 'Close', () => dialog.close());
  // The heading takes the focus, so that a stray Enter does nothing and a long dialog opens at its top.
  const heading = h('h2', { tabindex: -1, autofocus: true }, title);
  dialog.append(
    h('div', { class: 'ed-dialog-head' }, heading, close),
    h('div', { class: 'stack' }, ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** A question that was open counts as cancelled. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>('.ed-dialog')) dialog.close();
}

/** `wayOut` offers to keep what a yes would lose. */
export function ask(title: string, question: string, yes: string, wayOut?: HTMLElement): Promise<boolean> {
  const answers = [
    textButton(yes, () => dialog.close('yes'), !wayOut),
    textButton('Cancel', () => dialog.close()),
  ];
  const dialog = openDialog(title, h('p', {}, question), wayOut, h('div', { class: 'row' }, ...answers));
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')),
  );
}
