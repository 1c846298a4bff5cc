import { computed, signal } from '@preact/signals-core';
import { sameFile, type LevelFile } from '../../tools/edit/level-file.ts';
import { ask } from './dialogs/dialog.ts';
import { downloadButtons } from './dialogs/download.ts';
import { Draft, isSaved, savedUnder, saveLevel } from './drafts.ts';
import type { Editor } from './editor.ts';
import { SAVED_PREFIX } from './records.ts';
import { forgetUndo, storedUndo, storeUndo } from './undo-store.ts';

/** Sees to it that no work is lost: keeps the draft, and asks before anything is replaced. */
export class Keeper {
  /** `draft`: kept, but not as the saved level of its name. `refused`: storage is blocked or full. */
  readonly state = signal<'saved' | 'draft' | 'refused'>('draft');
  readonly refused = computed(() => this.state.value === 'refused');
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

  /** The level that was open stays among the drafts. */
  async open(file: LevelFile, news = `Opened “${file.name}”.`): Promise<void> {
    const { work, store, viewport, selection, notices } = this.#editor;
    if (this.#wouldLoseWork() && !(await this.#askToDiscard())) return;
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
  }

  openBlank(): Promise<void> {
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
    const old = savedUnder(store, file.name);
    const isStranger = old && !sameFile(old, this.#origin) && !sameFile(old, file);
    const question = `What is saved as “${file.name}” differs from this level. To keep both, cancel and change this one's name.`;
    if (isStranger && !(await ask('Replace the saved level?', question, 'Replace'))) return;
    if (!saveLevel(store, file))
      return notices.warn(
        "Not saved: this browser's storage is blocked or full. Download the level instead.",
      );
    this.#origin = file;
    this.#keep();
    notices.say(`Saved as “${file.name}”. It is now in the game's level list.`);
  }

  #keep(): void {
    const { work, store, notices } = this.#editor;
    const outcome = this.#draft.keep(work.file.value);
    if (isSaved(store, work.file.value)) this.state.value = 'saved';
    else this.state.value = outcome === 'refused' ? 'refused' : 'draft';
    // Each tab's history remembers its own draft, for a reload.
    if (history.state?.draft !== this.draftKey) history.replaceState({ draft: this.draftKey }, '');
    if (outcome === 'forked')
      notices.warn('This draft was also changed in another tab. Both versions are kept, under Open.');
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
      downloadButtons(this.#editor.work.file.value),
    );
  }
}
