// A level leaves the editor as files or as a link.
import type { VNode } from 'preact';
import { download } from '../../../game/host/ui/download.ts';
import { isDesktopMap } from '../../../game/level/rules.ts';
import { plural } from '../../../game/level/words.ts';
import { LinkError } from '../../../tools/edit/fragment.ts';
import { needsSidecar, sidecarText } from '../../../tools/edit/level-file.ts';
import { encodeLevel, playUrl } from '../../../tools/edit/share-link.ts';
import { isError } from '../../../tools/lint/diagnostic.ts';
import { BROWSER_ONLY } from '../../gallery/card.ts';
import { diagnostics } from '../checks/checks.ts';
import { portal, registry } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Button, CopyBox, ExternalLink, IconButton } from '../ui/widgets.tsx';

/** For a level about to leave the editor. Nothing if it has no errors. */
export function ErrorWarning({ children }: { children: string }): VNode | null {
  const { length } = diagnostics.value.filter(isError);
  if (length === 0) return null;
  return (
    <p class="ed-callout">
      This level has {plural(length, 'error')}, listed under Problems. {children}
    </p>
  );
}

interface FileProps {
  readonly name: string;
  readonly text: string;
}

export function DownloadIcon({ name, text, label }: FileProps & { label: string }): VNode {
  return <IconButton icon="download" label={label} onClick={() => download(name, text)} />;
}

export function DownloadButton({ name, text, primary }: FileProps & { primary?: boolean }): VNode {
  return (
    <Button primary={primary} onClick={() => download(name, text)}>
      Download {name}
    </Button>
  );
}

/** Those of the files that the level needs stand out. */
export function DownloadButtons(): VNode {
  const file = work.file.value;
  return (
    <div class="row">
      <DownloadButton name={`${file.name}.txt`} text={file.text} primary />
      <DownloadButton name={`${file.name}.json`} text={sidecarText(file)} primary={needsSidecar(file)} />
    </div>
  );
}

export function showDownload(): void {
  const isForDesktop = isDesktopMap(work.level.value);
  const where = isForDesktop ? ", or among the desktop game's custom levels" : '';
  const about = needsSidecar(work.file.value)
    ? `The .txt is the map, and the .json holds its theme and details. Keep them side by side, in a pack's custom folder${where}.`
    : `The .txt is the whole level. It goes in a pack's custom folder${where}. The .json only names the default theme.`;
  openDialog(
    'Download',
    <>
      <ErrorWarning>It may not play as you mean it to.</ErrorWarning>
      <p>{about}</p>
      {registry.desktop && !isForDesktop && <p class="ed-callout">{BROWSER_ONLY.reason}</p>}
      <DownloadButtons />
    </>,
  );
}

/** Some chat programs take no longer a message. */
const SAFE_LINK_LENGTH = 2000;

function Share({ url }: { url: string }): VNode {
  const long = `The link has ${plural(url.length, 'character')}, and some chat programs cut such links short. If yours does, send the downloaded file.`;
  return (
    <>
      <ErrorWarning>Players will be told so.</ErrorWarning>
      <p>The whole level is in the link, so nothing is uploaded. Whoever opens it can play and remix it.</p>
      <CopyBox label="link" text={url}>
        <ExternalLink label="Try it" href={url} />
      </CopyBox>
      {url.length > SAFE_LINK_LENGTH && <p class="ed-callout">{long}</p>}
    </>
  );
}

export function showShare(): void {
  try {
    const fragment = encodeLevel({ text: work.file.value.text, details: work.details.value });
    openDialog('Share', <Share url={playUrl(location.origin + portal.base, fragment)} />);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    openDialog('Share', <p class="ed-callout">{error.message}</p>);
  }
}
