// The page's events that bring a level in: its address, a drop and a paste.
import { writeLevel } from '../../../game/level/write.ts';
import { copied, tool } from '../state/editor.ts';
import { warn } from '../state/notices.ts';
import { readText } from '../state/workspace.ts';
import { pasteClip } from '../tools/selecting.ts';
import { closeDialogs } from '../ui/dialog.tsx';
import { copyText, isTextField } from '../ui/widgets.tsx';
import { leadsToLevel, openFiles, openFragment, openText } from './open-level.ts';

function showFailure(opening: Promise<unknown>): Promise<unknown> {
  return opening.catch((error: Error) => warn(error.message));
}

export async function followAddress(): Promise<void> {
  const follow = async (): Promise<void> => {
    const { hash, pathname } = location;
    if (!leadsToLevel(hash)) return;
    await openFragment(hash);
    // A reload must bring back the edits, and not the link's level again.
    history.replaceState(history.state, '', pathname);
  };
  addEventListener('hashchange', () => showFailure(follow()));
  await showFailure(follow());
}

export function acceptDrops(): void {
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
    void showFailure(openFiles(files));
  });
}

/** Pastes cells that were copied in another tab, or before a reload. False if the text is not just cells. */
function pasteCells(text: string): boolean {
  const { level, drawable } = readText(text);
  if (drawable) pasteClip(level);
  return drawable;
}

/** Cells copied here are pasted on the map, as are any while Select is the tool. Anything else is opened as a level. */
export function acceptPastes(isActive: () => boolean): void {
  let isOwnCopy: (text: string) => boolean = () => false;
  copied.subscribe(async (clip) => {
    if (!clip) return;
    const copy = writeLevel(clip);
    isOwnCopy = () => true;
    if (await copyText(copy)) isOwnCopy = (text) => text.replaceAll('\r', '') === copy;
  });
  document.addEventListener('paste', (event) => {
    if (!isActive() || isTextField(event.target) || !event.clipboardData) return;
    event.preventDefault();
    const [files, text] = [[...event.clipboardData.files], event.clipboardData.getData('text/plain')];
    if (!text && files.length > 0) void showFailure(openFiles(files));
    else if (isOwnCopy(text)) pasteClip();
    else if (tool.value !== 'select' || !pasteCells(text)) void showFailure(openText(text));
  });
}
