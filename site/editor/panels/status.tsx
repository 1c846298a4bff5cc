// What is said under the map. It has room of its own, so that no message covers a cell.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cellAt, NO_CELL } from '../../../game/level/level.ts';
import { capitalised } from '../../../game/level/words.ts';
import { cellReport } from '../../../tools/edit/words.ts';
import { isError } from '../../../tools/lint/diagnostic.ts';
import { showDownload } from '../sending/download.tsx';
import type { Editor, EditorProps } from '../state/editor.ts';
import type { Notice } from '../state/notices.ts';
import type { LevelStorage } from '../storage/level-storage.tsx';
import { howToLink } from '../tools/linking.ts';
import { paints, TOOLS } from '../tools/tools.ts';
import { Button, IconButton } from '../ui/widgets.tsx';
import { tally } from './problems.tsx';

type Props = EditorProps & { readonly storage: LevelStorage };

const KEPT = { saved: 'Saved', draft: 'Draft kept', refused: 'Not kept' };

const getFile = (editor: Editor): Notice['action'] => ({
  label: 'Get the file',
  run: () => showDownload(editor),
});

function Message({ text, isWarning, action, onDismiss }: Notice & { onDismiss?: () => void }): VNode {
  return (
    <div class={isWarning ? 'ed-message warning' : 'ed-message'}>
      <p>{text}</p>
      {action && <Button onClick={action.run}>{action.label}</Button>}
      {onDismiss && <IconButton icon="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

/** What must stay in sight for as long as it is true. */
function alertsOf({ editor, storage }: Props): Notice[] {
  const { work, notices } = editor;
  const keepGuess = (): void => {
    work.acceptGuess();
    notices.say('The text now matches the canvas. Undo brings the old text back.');
  };
  const refused = {
    text: "Your work is not being kept: this browser's storage is blocked or full.",
    action: getFile(editor),
  };
  const guessed = {
    text: 'The text has a mistake, so the canvas shows a guess and is locked. Mend it under Problems or Text.',
    action: work.level.value.tiles.length > 0 ? { label: 'Keep the guess', run: keepGuess } : undefined,
  };
  return [...(storage.refused.value ? [refused] : []), ...(work.drawable.value ? [] : [guessed])];
}

function DeletionWarning({ editor, storage }: Props): VNode {
  useLayoutEffect(() => storage.noteToldOfDeletion(), []);
  const text = 'This browser may delete drafts. Safari does after a week away.';
  return (
    <Message
      text={text}
      isWarning
      action={getFile(editor)}
      onDismiss={() => (storage.mayBeDeleted.value = false)}
    />
  );
}

function hintOf({ tool, brush, registry }: Editor): string {
  if (tool.value === 'link') return `${howToLink(registry)} Or click one, and then the other.`;
  const [{ hint }, { name, description, role, solid }] = [TOOLS[tool.value], brush.value.tile];
  const blocks = role === 'prop' && solid ? ' It blocks the way.' : '';
  return paints(tool.value) ? `${hint} ${capitalised(name)}: ${description}${blocks}` : hint;
}

function Messages({ editor, storage }: Props): VNode {
  const { notices } = editor;
  const [notice, alerts] = [notices.shown.value, alertsOf({ editor, storage })];
  const isQuiet = !notice && alerts.length === 0;
  const mayBeDeleted = isQuiet && storage.mayBeDeleted.value;
  return (
    <div class="ed-messages">
      <div role="alert">
        {alerts.map((alert) => (
          <Message {...alert} isWarning />
        ))}
      </div>
      <div class="ed-notice" role="status">
        {notice && <Message {...notice} onDismiss={() => notices.clear()} />}
        {mayBeDeleted && <DeletionWarning editor={editor} storage={storage} />}
      </div>
      {isQuiet && !mayBeDeleted && (
        <div class="muted">
          <Message text={hintOf(editor)} />
        </div>
      )}
      <p class="ed-spoken visually-hidden" aria-live="polite" aria-atomic="true">
        {notices.spoken}
      </p>
    </div>
  );
}

function Place({ editor: { work, cursor } }: EditorProps): VNode {
  const cell = cellAt(work.shown.value, cursor.value.x, cursor.value.y);
  return <span class="ed-place">{cell !== NO_CELL && cellReport(work.shown.value, cell)}</span>;
}

export function Status({ editor, storage }: Props): VNode {
  const [{ width, height }, diagnostics] = [editor.work.level.value, editor.checks.diagnostics.value];
  return (
    <>
      <Messages editor={editor} storage={storage} />
      <div class="ed-status">
        <Place editor={editor} />
        <span class="ed-size">
          {width} × {height}
        </span>
        <span role="status" aria-busy={editor.checks.isBehind.value}>
          <button
            type="button"
            class={diagnostics.some(isError) ? 'ed-tally ed-failing' : 'ed-tally'}
            onClick={() => (editor.panel.value = 'problems')}
          >
            {tally(editor)}
          </button>
        </span>
        <span>{KEPT[storage.state.value]}</span>
      </div>
    </>
  );
}
