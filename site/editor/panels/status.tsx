// What is said under the map. It has room of its own, so that no message covers a cell.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cellAt, NO_CELL } from '../../../game/level/level.ts';
import { capitalised } from '../../../game/level/words.ts';
import { cellReport } from '../../../tools/edit/words.ts';
import { isError } from '../../../tools/lint/diagnostic.ts';
import { diagnostics, linting } from '../checks/checks.ts';
import { showDownload } from '../sending/send.tsx';
import { brush, cursor, panel, tool } from '../state/editor.ts';
import { notice, say, spoken, type Notice } from '../state/notices.ts';
import { store } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { keptAs, mayBeDeleted, TOLD_KEY } from '../storage/keep-work.tsx';
import { howToLink } from '../tools/linking.ts';
import { paints, TOOLS } from '../tools/tools.ts';
import { Button, IconButton } from '../ui/widgets.tsx';
import { tally } from './problems.tsx';

const KEPT = { saved: 'Saved', draft: 'Draft kept', refused: 'Not kept' };

const GET_FILE = { label: 'Get the file', run: showDownload };

function Message({ text, isWarning, action, onDismiss }: Notice & { onDismiss?: () => void }): VNode {
  return (
    <div class={isWarning ? 'ed-message line snug urgent' : 'ed-message line snug'}>
      <p>{text}</p>
      {action && <Button onClick={action.run}>{action.label}</Button>}
      {onDismiss && <IconButton icon="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

function keepGuess(): void {
  work.acceptGuess();
  say('The text now matches the canvas. Undo brings the old text back.');
}

/** What must stay in sight for as long as it is true. */
function alertsOf(): Notice[] {
  const refused = {
    text: "Your work is not being kept: this browser's storage is blocked or full.",
    action: GET_FILE,
  };
  const guessed = {
    text: 'The text has a mistake, so the canvas shows a guess and is locked. Mend it under Problems or Text.',
    action: work.level.value.tiles.length > 0 ? { label: 'Keep the guess', run: keepGuess } : undefined,
  };
  return [...(keptAs.value === 'refused' ? [refused] : []), ...(work.drawable.value ? [] : [guessed])];
}

function DeletionWarning(): VNode {
  // So that no later visit says it again.
  useLayoutEffect(() => void store.write(TOLD_KEY, ''), []);
  const text = 'This browser may delete drafts. Safari does after a week away.';
  return <Message text={text} isWarning action={GET_FILE} onDismiss={() => (mayBeDeleted.value = false)} />;
}

function hintOf(): string {
  if (tool.value === 'link') return `${howToLink()} Or click one, and then the other.`;
  const [{ hint }, { name, description, role, solid }] = [TOOLS[tool.value], brush.value.tile];
  const blocks = role === 'prop' && solid ? ' It blocks the way.' : '';
  return paints(tool.value) ? `${hint} ${capitalised(name)}: ${description}${blocks}` : hint;
}

export function Messages(): VNode {
  const alerts = alertsOf();
  const isQuiet = !notice.value && alerts.length === 0;
  return (
    <div class="ed-messages">
      <div role="alert">
        {alerts.map((alert) => (
          <Message {...alert} isWarning />
        ))}
      </div>
      <div class="ed-notice" role="status">
        {notice.value && <Message {...notice.value} onDismiss={() => say('')} />}
        {isQuiet && mayBeDeleted.value && <DeletionWarning />}
      </div>
      {isQuiet && !mayBeDeleted.value && (
        <div class="muted">
          <Message text={hintOf()} />
        </div>
      )}
      <p class="ed-spoken visually-hidden" aria-live="polite" aria-atomic="true">
        {spoken}
      </p>
    </div>
  );
}

function Place(): VNode {
  const cell = cellAt(work.shown.value, cursor.value.x, cursor.value.y);
  return <span class="ed-place clipped">{cell !== NO_CELL && cellReport(work.shown.value, cell)}</span>;
}

export function Status(): VNode {
  const { width, height } = work.level.value;
  return (
    <div class="ed-status">
      <Place />
      <span class="ed-size">
        {width} × {height}
      </span>
      <span role="status" aria-busy={linting.isBehind.value}>
        <button
          type="button"
          class={diagnostics.value.some(isError) ? 'ed-tally bare ed-failing' : 'ed-tally bare'}
          onClick={() => (panel.value = 'problems')}
        >
          {tally()}
        </button>
      </span>
      <span>{KEPT[keptAs.value]}</span>
    </div>
  );
}
