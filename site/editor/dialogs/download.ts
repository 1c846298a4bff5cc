import { h } from '../../../game/host/ui/dom.ts';
import { download } from '../../../game/host/ui/download.ts';
import { needsSidecar, sidecarText, type LevelFile } from '../../../tools/edit/level-file.ts';
import type { Editor } from '../editor.ts';
import { textButton } from '../widgets.ts';
import { openDialog } from './dialog.ts';
import { errorWarning } from './error-warning.ts';

/** Those of the files that the level needs stand out. */
export function downloadButtons(file: LevelFile): HTMLElement {
  const [map, sidecar] = [`${file.name}.txt`, `${file.name}.json`];
  return h(
    'div',
    { class: 'row' },
    textButton(`Download ${map}`, () => download(map, file.text), true),
    textButton(`Download ${sidecar}`, () => download(sidecar, sidecarText(file)), needsSidecar(file)),
  );
}

export function showDownload(editor: Editor): void {
  const file = editor.work.file.value;
  const where = editor.registry.desktop ? ", or among the desktop game's custom levels" : '';
  const about = needsSidecar(file)
    ? `The .txt is the map, and the .json holds its theme and details. Keep them side by side, in a pack's custom folder${where}.`
    : `The .txt is the whole level. It goes in a pack's custom folder${where}. The .json only names the default theme.`;
  openDialog(
    'Download',
    errorWarning(editor, 'It may not play as you mean it to.'),
    h('p', {}, about),
    downloadButtons(file),
  );
}
