import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LevelDetails } from '../../../game/level/details.ts';
import { collisionKey, slugOf } from '../../../game/level/file-names.ts';
import { DEFAULT_NAME } from '../../../tools/edit/level-file.ts';
import { propose, type ProposedFile } from '../../../tools/edit/propose.ts';
import { fetchLevels } from '../../page.ts';
import { NameInput } from '../panels/details.tsx';
import { portal, repository } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { openDialog } from '../ui/dialog.tsx';
import { CopyBox, ExternalLink, Field } from '../ui/widgets.tsx';
import { DownloadButton, DownloadButtons, ErrorWarning } from './send.tsx';

const idKey = (id: string): string => collisionKey(slugOf(id));

function FileBox({ label, file: { name, text } }: { label: string; file: ProposedFile }): VNode {
  return (
    <CopyBox label={label} text={text}>
      <DownloadButton name={name} text={text} />
    </CopyBox>
  );
}

/** Every newcomer starts with the same name, and a name that is in use would fail the pull request. */
function NameQuestion(): VNode | null {
  const [published, setPublished] = useState<readonly LevelDetails[]>([]);
  // Offline, the pull request's own check is left to say it.
  useEffect(() => void fetchLevels(portal.levelListUrl).then(setPublished, () => []), []);
  const rivalOf = (id: string): LevelDetails | undefined =>
    published.find((level) => idKey(level.id) === idKey(id));
  const [first] = useState({ name: work.file.peek().name, id: work.details.peek().id });
  const [rival, news] = [rivalOf(work.details.value.id), useSignal('')];
  if (first.name !== DEFAULT_NAME && !rivalOf(first.id)) return null;
  return (
    <div class="ed-callout">
      <Field label="First give it a name of its own">
        <NameInput tell={(text) => (news.value = text)} />
      </Field>
      <p role="status">{rival ? `The published level “${rival.title}” already has this name.` : news}</p>
    </div>
  );
}

function Proposal(): VNode {
  if (!repository)
    return (
      <>
        <p>
          This site names no repository that takes levels. Download yours and send it to whoever runs the
          site.
        </p>
        <p class="muted">
          If that is you, set <code>site.repository</code> in <code>wayout.config.json</code>.
        </p>
        <DownloadButtons />
      </>
    );
  const { file, level, drawable } = work;
  const { map, sidecar } = propose(repository, file.value, drawable.value ? level.value : undefined);
  return (
    <>
      <ErrorWarning>The check on your pull request will fail as it is.</ErrorWarning>
      <NameQuestion />
      <p>
        Your level becomes a pull request to <code>{new URL(repository.url).pathname.slice(1)}</code>.
      </p>
      <ol class="steps ed-steps stack tight">
        <li>
          <p>
            {map.filledIn
              ? 'GitHub should open with your map filled in. Copy it anyway, in case it does not.'
              : 'This map is too long to go in an address, so copy it first.'}
          </p>
          <FileBox label="map" file={map} />
        </li>
        <li>
          <p>
            Open the new file <code>{map.path}</code>, and paste the map if it is empty. Sign in, and let
            GitHub make a fork if it asks.
          </p>
          <ExternalLink label="Open GitHub" href={map.url} />
        </li>
        <li>
          Press “Commit changes” and confirm, on a new branch if you are given the choice. Then press “Create
          pull request”. If it is your first, its checks wait until a maintainer approves them.
        </li>
        {sidecar && (
          <li>
            <p>
              Its theme and details are a second file. Open your pull request's branch, choose “Add file”,
              then “Create new file”, name it <code>{sidecar.path}</code>, paste this, and commit to the same
              branch.
            </p>
            <FileBox label="details" file={sidecar} />
          </li>
        )}
      </ol>
    </>
  );
}

export function showPropose(): void {
  openDialog('Propose this level', <Proposal />);
}
