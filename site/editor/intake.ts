// The page's events that bring a level in: its address, a drop and a paste.
import { writeLevel } from '../../game/level/write.ts';
import { closeDialogs } from './dialogs/dialog.ts';
import type { Editor } from './editor.ts';
import type { Keeper } from './keeper.ts';
import { leadsToLevel, openFiles, openFragment, openText, tryOpening } from './opening.ts';
import { pasteClip } from './selecting.ts';
import { copyText, isTextField } from './widgets.ts';
import { readText } from './workspace.ts';

export async function followAddress(editor: Editor, keeper: Keeper): Promise<void> {
  const open = async (): Promise<void> => {
    const { hash, pathname } = location;
    if (!leadsToLevel(hash)) return;
    await tryOpening(editor, async () => {
      await openFragment(editor, keeper, hash);
      // A reload must bring back the edits, and not the link's level again.
      history.replaceState(history.state, '', pathname);
    });
  };
  addEventListener('hashchange', open);
  await open();
}

export function acceptDrops(editor: Editor, keeper: Keeper): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const showTarget = (shown: boolean): void => void document.body.classList.toggle('ed-dropping', shown);
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener('dragleave', () => showTarget(false));
  addEventListener('drop', (event) => {
    showTarget(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    closeDialogs();
    void tryOpening(editor, () => openFiles(editor, keeper, files));
  });
}

/** Pastes cells that were copied in another tab, or before a reload. False if the text is not just cells. */
function pasteCells(editor: Editor, text: string): boolean {
  const { level, drawable } = readText(text, editor.registry);
  if (drawable) pasteClip(editor, level);
  return drawable;
}

/** Cells copied here are pasted on the map, as are any with Select in hand. Anything else is opened as a level. */
export function acceptPastes(editor: Editor, keeper: Keeper, isActive: () => boolean): void {
  let isOwnCopy: (text: string) => boolean = () => false;
  editor.clip.subscribe(async (clip) => {
    if (!clip) return;
    const copy = writeLevel(clip);
    isOwnCopy = () => true;
    if (await copyText(copy)) isOwnCopy = (text) => text.replaceAll('\r', '') === copy;
  });
  document.addEventListener('paste', (event) => {
    if (!isActive() || isTextField(event.target) || !event.clipboardData) return;
    event.preventDefault();
    const [files, text] = [[...event.clipboardData.files], event.clipboardData.getData('text/plain')];
    if (!text && files.length > 0) void tryOpening(editor, () => openFiles(editor, keeper, files));
    else if (isOwnCopy(text)) pasteClip(editor);
    else if (editor.tool.value !== 'select' || !pasteCells(editor, text))
      void tryOpening(editor, () => openText(editor, keeper, text));
  });
}
