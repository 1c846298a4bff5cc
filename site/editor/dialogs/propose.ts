import { h, type Child } from '../../../game/host/ui/dom.ts';
import { download } from '../../../game/host/ui/download.ts';
import { DEFAULT_NAME } from '../../../tools/edit/level-file.ts';
import { propose, type Proposal, type ProposedFile, type ProposedMap } from '../../../tools/edit/propose.ts';
import type { Editor } from '../editor.ts';
import { copyBox, externalLink, textButton } from '../widgets.ts';
import { openDialog } from './dialog.ts';
import { showDownload } from './download.ts';
import { errorWarning } from './error-warning.ts';

const TITLE = 'Propose this level';

const code = (text: string): HTMLElement => h('code', {}, text);
const words = (...parts: Child[]): HTMLElement => h('p', {}, ...parts);
const step = (...parts: Child[]): HTMLElement => h('li', {}, ...parts);

function fileBox(label: string, { name, text }: ProposedFile): HTMLElement {
  return copyBox(
    label,
    text,
    4,
    textButton(`Download ${name}`, () => download(name, text)),
  );
}

function mapSteps(map: ProposedMap): HTMLElement[] {
  const open = externalLink('Open GitHub', map.url);
  const account = ' Sign in, and let GitHub make a fork if it asks.';
  if (map.filledIn)
    return [step(words('Open the new file ', code(map.path), ', with your map filled in.', account), open)];
  return [
    step(words('This map is too long to go in an address, so copy it first.'), fileBox('map', map)),
    step(words('Open the new file ', code(map.path), ' and paste the map into it.', account), open),
  ];
}

function steps({ map, sidecar }: Proposal): Child[] {
  return [
    ...mapSteps(map),
    step(
      words('Press “Commit changes”, choose a new branch if you are asked, and then “Create pull request”.'),
    ),
    sidecar &&
      step(
        words(
          "Its theme and details are a second file. Open your pull request's branch, choose “Add file”, then “Create new file”, name it ",
          code(sidecar.path),
          ', paste this, and commit to the same branch.',
        ),
        fileBox('details', sidecar),
      ),
  ];
}

function explainNoRepository(editor: Editor): void {
  const toDownload = (): void => {
    dialog.close();
    showDownload(editor);
  };
  const dialog = openDialog(
    TITLE,
    words(
      'This site names no repository that takes levels. Download yours and send it to whoever runs the site.',
    ),
    h(
      'p',
      { class: 'muted' },
      'If that is you, set ',
      code('site.repository'),
      ' in ',
      code('wayout.config.json'),
      '.',
    ),
    h('div', {}, textButton('Download the level', toDownload, true)),
  );
}

export function showPropose(editor: Editor): void {
  const { repository, work } = editor;
  if (!repository) return explainNoRepository(editor);
  openDialog(
    TITLE,
    errorWarning(editor, 'The check on your pull request will fail until they are mended.'),
    work.file.value.name === DEFAULT_NAME &&
      h(
        'p',
        { class: 'ed-callout' },
        `It is still named ${DEFAULT_NAME}, which may be taken. Rename it at the top left.`,
      ),
    words('Your level becomes a pull request to ', code(new URL(repository.url).pathname.slice(1)), '.'),
    h('ol', { class: 'ed-steps' }, ...steps(propose(repository, work.file.value))),
  );
}
