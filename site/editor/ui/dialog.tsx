import { render, type ComponentChildren } from 'preact';
import { Button, IconButton } from './widgets.tsx';

/** A modal dialog that leaves the page when it closes. */
export function openDialog(title: string, content: ComponentChildren): HTMLDialogElement {
  const dialog = Object.assign(document.createElement('dialog'), {
    className: 'ed-dialog',
    ariaLabel: title,
  });
  render(
    <>
      <div class="ed-dialog-head spread">
        {/* The heading takes the focus, so that a stray Enter does nothing and a long dialog opens at its top. */}
        <h2 tabIndex={-1} autofocus>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.close()} />
      </div>
      <div class="stack">{content}</div>
    </>,
    dialog,
  );
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
  });
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** A question that was open counts as cancelled. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>('.ed-dialog')) dialog.close();
}

/** `rescue` offers to keep what a yes would lose. */
export function ask(
  title: string,
  question: string,
  yes: string,
  rescue?: ComponentChildren,
): Promise<boolean> {
  const dialog = openDialog(
    title,
    <>
      <p>{question}</p>
      {rescue}
      <div class="row">
        <Button primary={!rescue} onClick={() => dialog.close('yes')}>
          {yes}
        </Button>
        <Button onClick={() => dialog.close()}>Cancel</Button>
      </div>
    </>,
  );
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')),
  );
}
