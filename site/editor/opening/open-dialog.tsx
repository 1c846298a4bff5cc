import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { readLevel } from '../../../game/level/parse.ts';
import { fileDetails } from '../../../tools/edit/level-file.ts';
import { thumbnail } from '../canvas/pixels.ts';
import { DRAFT_PREFIX, listRecords, SAVED_PREFIX, type StoredLevel } from '../records.ts';
import { DownloadIcon } from '../sending/send.tsx';
import { atlas, registry, store } from '../state/pack.ts';
import { unreadableEntries } from '../storage/drafts.ts';
import { deleteStored, draft, openLevel } from '../storage/keep-work.tsx';
import { ask, closeDialogs, openDialog } from '../ui/dialog.tsx';
import { Button, Field, IconButton, Picture } from '../ui/widgets.tsx';
import { openFiles, openText } from './open-level.ts';

const REASONS = { damaged: 'It is damaged.', newer: 'A newer version of the editor made it.' };

const closeIf = (opened: boolean): void => void (opened && closeDialogs());

/** The dialog stays open on a failure, so that what was pasted can be mended. */
function FromOutside(): VNode {
  const [failure, setFailure] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const pasted = useRef<HTMLTextAreaElement>(null);
  const attempt = (opening: Promise<boolean>): void =>
    void opening.then(closeIf, (error: Error) => setFailure(error.message));
  const openPicked = (input: HTMLInputElement): void => {
    if (input.files?.length) attempt(openFiles([...input.files]));
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  };
  return (
    <>
      <div class="row">
        <Button primary onClick={() => picker.current?.click()}>
          Choose files
        </Button>
        <span class="muted">A .txt map, with its .json if it has one. Or drop them on the page.</span>
        <input
          ref={picker}
          type="file"
          accept=".txt,.json"
          multiple
          hidden
          onChange={(event) => openPicked(event.currentTarget)}
        />
      </div>
      <div class="ed-copy stack tight">
        <Field label="Or paste a map or a share link">
          <textarea ref={pasted} rows={3} wrap="off" spellcheck={false} />
        </Field>
        <p class="ed-callout" role="alert">
          {failure || null}
        </p>
        <div>
          <Button onClick={() => attempt(openText(pasted.current?.value ?? ''))}>Open what I pasted</Button>
        </div>
      </div>
    </>
  );
}

function LevelButton({ stored }: { stored: StoredLevel }): VNode {
  const { name, text, sidecar, savedAt } = stored;
  const picture = useMemo(
    () => thumbnail({ atlas, level: readLevel(text, registry), details: fileDetails(stored) }),
    [],
  );
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      <Picture of={picture} />
      <Button onClick={() => openLevel({ name, text, sidecar }).then(closeIf)}>
        {name} <span class="muted">{when}</span>
      </Button>
    </>
  );
}

function Section({ title, children }: { title: string; children: VNode[] }): VNode | null {
  if (children.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="ed-list stack snug plain">{children}</ul>
    </section>
  );
}

function FromStorage(): VNode {
  const [, setDeleted] = useState('');
  const deleteButton = (key: string, name: string): VNode => {
    const remove = async (): Promise<void> => {
      if (!(await ask('Delete it for good?', `“${name}” will be removed from this browser.`, 'Delete')))
        return;
      deleteStored(key);
      document.querySelector<HTMLElement>('dialog[open] h2')?.focus();
      setDeleted(key);
    };
    return <IconButton icon="trash" label={`Delete ${name}`} onClick={remove} />;
  };
  const levels = (prefix: string): VNode[] =>
    listRecords(store, prefix)
      .filter(({ key }) => key !== draft.key)
      .map((stored) => (
        <li key={stored.key} class="line">
          <LevelButton stored={stored} />
          {deleteButton(stored.key, stored.name)}
        </li>
      ));
  const unreadable = unreadableEntries(store).map(({ key, stored, reason }) => {
    const name = key.split(':').slice(1).join(' ');
    return (
      <li key={key} class="line">
        <p>
          {name}: {REASONS[reason]}
        </p>
        <DownloadIcon label={`Download ${name}`} name="set-aside.json" text={stored} />
        {deleteButton(key, name)}
      </li>
    );
  });
  return (
    <>
      <Section title="Saved levels">{levels(SAVED_PREFIX)}</Section>
      <Section title="Other drafts">{levels(DRAFT_PREFIX)}</Section>
      <Section title="Set aside">{unreadable}</Section>
    </>
  );
}

export function showOpen(): void {
  openDialog(
    'Open',
    <>
      <FromOutside />
      <FromStorage />
    </>,
  );
}
