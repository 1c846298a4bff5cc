import { h, type Child } from '../../../game/host/ui/dom.ts';
import { download } from '../../../game/host/ui/download.ts';
import { DEFAULT_NAME, levelName, MAX_NAME_LENGTH } from '../../../tools/edit/level-file.ts';
import { propose, type Proposal, type ProposedFile, type ProposedMap } from '../../../tools/edit/propose.ts';
import { collisionKey, slugOf } from '../../../game/level/file-names.ts';
import type { Editor } from '../editor.ts';
import { publishedLevels } from '../opening.ts';
import { copyBox, externalLink, field, textButton } from '../widgets.ts';
import { openDialog } from './dialog.ts';
import { showDownload } from './download.ts';
import { errorWarning } from './error-warning.ts';

const TITLE = 'Propose this level';

const idKey = (id: string): string => collisionKey(slugOf(id));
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

function sidecarStep(sidecar: ProposedFile): HTMLElement {
  return step(
    words(
      "Its theme and details are a second file. Open your pull request's branch, choose “Add file”, then “Create new file”, name it ",
      code(sidecar.path),
      ', paste this, and commit to the same branch.',
    ),
    fileBox('details', sidecar),
  );
}

function steps({ map, sidecar }: Proposal): HTMLElement[] {
  const commit =
    'Press “Commit changes” and confirm, on a new branch if you are given the choice. Then press “Create pull request”.';
  return [...mapSteps(map), step(words(commit)), ...(sidecar ? [sidecarStep(sidecar)] : [])];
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

/** Every newcomer starts with the same name, and a name that is in use would fail the pull request. */
function nameQuestion({ work, portal }: Editor): HTMLElement {
  const input = h('input', { type: 'text', maxlength: MAX_NAME_LENGTH, placeholder: work.file.value.name });
  const clash = h('p', { role: 'status' });
  const hidden = work.file.value.name !== DEFAULT_NAME;
  const question = h(
    'div',
    { class: 'ed-callout', hidden },
    field('First give it a name of its own', input),
    clash,
  );
  // Offline, the pull request's own check is left to say it.
  const published = publishedLevels(portal).catch(() => []);
  const check = async (): Promise<void> => {
    const rival = (await published).find(({ id }) => idKey(id) === idKey(work.details.value.id));
    clash.textContent = rival ? `The published level “${rival.title}” already has this name.` : '';
    if (rival) question.hidden = false;
  };
  input.oninput = () => {
    work.describe({ name: levelName(input.value) }, 'name');
    void check();
  };
  void check();
  return question;
}

export function showPropose(editor: Editor): void {
  const { repository, work } = editor;
  if (!repository) return explainNoRepository(editor);
  const list = h('ol', { class: 'ed-steps' });
  const stop = work.file.subscribe((file) => list.replaceChildren(...steps(propose(repository, file))));
  openDialog(
    TITLE,
    errorWarning(editor, 'The check on your pull request will fail as it is.'),
    nameQuestion(editor),
    words('Your level becomes a pull request to ', code(new URL(repository.url).pathname.slice(1)), '.'),
    list,
  ).addEventListener('close', stop);
}
