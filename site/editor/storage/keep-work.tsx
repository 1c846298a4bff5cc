// Sees to it that no work is lost: keeps the draft, and asks before anything is replaced.
import { signal } from '@preact/signals';
import { sameFile, type LevelFile } from '../../../tools/edit/level-file.ts';
import { viewport } from '../canvas/viewport.ts';
import { SAVED_PREFIX } from '../records.ts';
import { DownloadButtons } from '../sending/send.tsx';
import { selection } from '../state/editor.ts';
import { say, warn } from '../state/notices.ts';
import { store } from '../state/pack.ts';
import { BLANK, settled, work } from '../state/workspace.ts';
import { ask } from '../ui/dialog.tsx';
import { Draft, isSaved, saveLevel } from './drafts.ts';
import { storedUndo, storeUndo } from './undo-store.ts';

const MOST_CELLS_KEPT_AT_ONCE = 256 * 256;

/** Is set once the author has been told that the browser may delete what it stores. */
export const TOLD_KEY = 'told:storage-may-be-deleted';

/** `draft`: kept, but not as the saved level of its name. `refused`: storage is blocked or full. */
export const keptAs = signal<'saved' | 'draft' | 'refused'>('draft');
/** The browser would not promise to keep its storage, and the author has yet to dismiss that news. */
export const mayBeDeleted = signal(false);

/** The level as it was opened or last saved. */
let unchanged = work.file.value;
export let draft = new Draft(store, unchanged);
let askedToPersist = false;

const holdsWork = (): boolean => keptAs.value !== 'refused' && !sameFile(work.file.value, BLANK);

/** Safari deletes a site's storage after a week without a visit, and any browser may when the disk is full. */
async function askToPersist(): Promise<void> {
  askedToPersist = true;
  // A page that is not served over HTTPS has no `navigator.storage`.
  const granted = await navigator.storage?.persist().catch(() => false);
  mayBeDeleted.value = !granted && store.read(TOLD_KEY) === null;
}

function keep(): void {
  const outcome = draft.keep(work.file.value);
  if (isSaved(store, work.file.value)) keptAs.value = 'saved';
  else keptAs.value = outcome === 'refused' ? 'refused' : 'draft';
  // Each tab's history remembers its own draft, for a reload.
  if (history.state?.draft !== draft.key) history.replaceState({ ...history.state, draft: draft.key }, '');
  if (!askedToPersist && holdsWork()) void askToPersist();
  if (outcome === 'forked')
    warn('This draft was also changed in another tab. Both versions are kept, under Open.');
}

/** A saved level's draft is dropped on leaving, so its undo steps go by its name. */
function undoKey(file: LevelFile): string {
  return isSaved(store, file) ? SAVED_PREFIX + file.name : draft.key;
}

function keepUndo(): void {
  storeUndo(draft.key, []);
  storeUndo(undoKey(work.file.value), work.earlier());
}

function wouldLoseWork(): boolean {
  keep();
  return keptAs.value === 'refused' && !sameFile(work.file.value, unchanged);
}

function askToDiscard(): Promise<boolean> {
  const question =
    "This browser's storage is blocked or full, so the level that you are editing has not been kept.";
  return ask('Discard your changes?', question, 'Discard', <DownloadButtons />);
}

export function keepWork(): void {
  const earlier = storedUndo(undoKey(unchanged));
  if (earlier.length > 0) work.load(unchanged, earlier);
  settled.subscribe(keep);
  // A tab that is killed gets no event, so an edit is kept as soon as it is over. Only a huge map waits for a pause.
  work.snapshot.subscribe(
    ({ level }) => level.tiles.length <= MOST_CELLS_KEPT_AT_ONCE && queueMicrotask(keep),
  );
  // Another tab wrote: this one's edits must move to a draft of their own before it is closed.
  addEventListener('storage', keep);
  document.addEventListener('visibilitychange', () => {
    keep();
    if (document.hidden) keepUndo();
  });
  addEventListener('beforeunload', (event) => wouldLoseWork() && event.preventDefault());
}

/** The level that was open stays among the drafts. False if the author would rather keep it open. */
export async function openLevel(file: LevelFile, news = `Opened “${file.name}”.`): Promise<boolean> {
  if (wouldLoseWork() && !(await askToDiscard())) return false;
  const leavesWork = holdsWork();
  keepUndo();
  draft.leave(BLANK);
  draft = new Draft(store, file);
  unchanged = file;
  work.load(file, storedUndo(undoKey(file)));
  selection.value = null;
  viewport.fit();
  keep();
  say(leavesWork ? `${news} Your other work is under Open.` : news);
  return true;
}

/** The room that this makes in a full storage goes to the open level at once. */
export function deleteStored(key: string): void {
  store.remove(key);
  storeUndo(key, []);
  keep();
}

export async function saveWork(): Promise<void> {
  const file = work.file.value;
  const question = `What is saved as “${file.name}” differs from this level. To keep both, cancel and change this one's name.`;
  if (draft.wouldReplaceAnother(file) && !(await ask('Replace the saved level?', question, 'Replace')))
    return;
  if (!saveLevel(store, file))
    return warn("Not saved: this browser's storage is blocked or full. Download the level instead.");
  unchanged = file;
  keep();
  say(`Saved as “${file.name}”. It is now in the game's level list.`);
}
