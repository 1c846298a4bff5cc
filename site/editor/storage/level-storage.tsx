import { computed, signal } from '@preact/signals';
import { sameFile, type LevelFile } from '../../../tools/edit/level-file.ts';
import { SAVED_PREFIX } from '../records.ts';
import { DownloadButtons } from '../sending/download.tsx';
import type { Editor } from '../state/editor.ts';
import { ask } from '../ui/dialog.tsx';
import { Draft, isSaved, saveLevel } from './drafts.ts';
import { forgetUndo, storedUndo, storeUndo } from './undo-store.ts';

/** Is set once the author has been told that the browser may delete what it stores. */
const TOLD_KEY = 'told:storage-may-be-deleted';

const MOST_CELLS_KEPT_AT_ONCE = 256 * 256;

/** Sees to it that no work is lost: keeps the draft, and asks before anything is replaced. */
export class LevelStorage {
  /** `draft`: kept, but not as the saved level of its name. `refused`: storage is blocked or full. */
  readonly state = signal<'saved' | 'draft' | 'refused'>('draft');
  readonly refused = computed(() => this.state.value === 'refused');
  /** The browser would not promise to keep its storage, and the author has yet to dismiss that news. */
  readonly mayBeDeleted = signal(false);
  #askedToPersist = false;
  readonly #editor: Editor;
  readonly #blank: LevelFile;
  #draft: Draft;
  /** As it was opened or last saved. */
  #origin: LevelFile;

  constructor(editor: Editor, blank: LevelFile) {
    this.#editor = editor;
    this.#blank = blank;
    this.#origin = editor.work.file.value;
    this.#draft = new Draft(editor.store, this.#origin);
    const earlier = storedUndo(this.#undoKey(this.#origin));
    if (earlier.length > 0) editor.work.load(this.#origin, earlier);
    editor.settled.subscribe(() => this.#keep());
    // A tab that is killed gets no event, so an edit is kept at once. Only a huge map waits for a pause.
    editor.work.snapshot.subscribe(
      ({ level }) => level.tiles.length <= MOST_CELLS_KEPT_AT_ONCE && this.#keepSoon(),
    );
    // Another tab wrote: this one's edits must move to a draft of their own before it is closed.
    addEventListener('storage', () => this.#keep());
    document.addEventListener('visibilitychange', () => {
      this.#keep();
      if (document.hidden) this.#keepUndo();
    });
    addEventListener('beforeunload', (event) => this.#wouldLoseWork() && event.preventDefault());
  }

  get draftKey(): string {
    return this.#draft.key;
  }

  /** The level that was open stays among the drafts. False if the author would rather keep it open. */
  async open(file: LevelFile, news = `Opened “${file.name}”.`): Promise<boolean> {
    const { work, store, viewport, selection, notices } = this.#editor;
    if (this.#wouldLoseWork() && !(await this.#askToDiscard())) return false;
    const leavesWork = !this.refused.value && !sameFile(work.file.value, this.#blank);
    this.#keepUndo();
    this.#draft.leave(this.#blank);
    this.#draft = new Draft(store, file);
    this.#origin = file;
    work.load(file, storedUndo(this.#undoKey(file)));
    selection.value = null;
    viewport.fit();
    this.#keep();
    notices.say(leavesWork ? `${news} Your other work is under Open.` : news);
    return true;
  }

  openBlank(): Promise<boolean> {
    return this.open(this.#blank, 'A new level.');
  }

  /** The room that this makes in a full storage goes to the open level at once. */
  delete(key: string): void {
    this.#editor.store.remove(key);
    forgetUndo(key);
    this.#keep();
  }

  async save(): Promise<void> {
    const { work, store, notices } = this.#editor;
    const file = work.file.value;
    const question = `What is saved as “${file.name}” differs from this level. To keep both, cancel and change this one's name.`;
    if (
      this.#draft.wouldReplaceAnother(file) &&
      !(await ask('Replace the saved level?', question, 'Replace'))
    )
      return;
    if (!saveLevel(store, file))
      return notices.warn(
        "Not saved: this browser's storage is blocked or full. Download the level instead.",
      );
    this.#origin = file;
    this.#keep();
    notices.say(`Saved as “${file.name}”. It is now in the game's level list.`);
  }

  /** Once the change is over, since opening a level changes the draft too. */
  #keepSoon(): void {
    queueMicrotask(() => this.#keep());
  }

  #keep(): void {
    const { work, store, notices } = this.#editor;
    const outcome = this.#draft.keep(work.file.value);
    if (isSaved(store, work.file.value)) this.state.value = 'saved';
    else this.state.value = outcome === 'refused' ? 'refused' : 'draft';
    // Each tab's history remembers its own draft, for a reload.
    if (history.state?.draft !== this.draftKey)
      history.replaceState({ ...history.state, draft: this.draftKey }, '');
    if (!this.refused.value && !sameFile(work.file.value, this.#blank)) void this.#askToPersist();
    if (outcome === 'forked')
      notices.warn('This draft was also changed in another tab. Both versions are kept, under Open.');
  }

  /** Safari deletes a site's storage after a week without a visit, and any browser may when the disk is full. */
  async #askToPersist(): Promise<void> {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    // A page that is not served over HTTPS has no `navigator.storage`.
    const granted = await navigator.storage?.persist().catch(() => false);
    this.mayBeDeleted.value = !granted && this.#editor.store.read(TOLD_KEY) === null;
  }

  /** So that no later visit says it again. */
  noteToldOfDeletion(): void {
    this.#editor.store.write(TOLD_KEY, '');
  }

  /** A saved level's draft is dropped on leaving, so its undo steps go by its name. */
  #undoKey(file: LevelFile): string {
    return isSaved(this.#editor.store, file) ? SAVED_PREFIX + file.name : this.draftKey;
  }

  #keepUndo(): void {
    const { work } = this.#editor;
    forgetUndo(this.draftKey);
    storeUndo(this.#undoKey(work.file.value), work.earlier());
  }

  #wouldLoseWork(): boolean {
    this.#keep();
    return this.refused.value && !sameFile(this.#editor.work.file.value, this.#origin);
  }

  #askToDiscard(): Promise<boolean> {
    return ask(
      'Discard your changes?',
      "This browser's storage is blocked or full, so the level that you are editing has not been kept.",
      'Discard',
      <DownloadButtons file={this.#editor.work.file.value} />,
    );
  }
}
