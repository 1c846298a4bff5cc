import type { VNode } from 'preact';
import { download } from '../../../game/host/ui/download.ts';
import { isDesktopMap } from '../../../game/level/rules.ts';
import { plural } from '../../../game/level/words.ts';
import { needsSidecar, sidecarText } from '../../../tools/edit/level-file.ts';
import { isError } from '../../../tools/lint/diagnostic.ts';
import { BROWSER_ONLY } from '../../gallery/card.ts';
import { diagnostics } from '../checks/checks.ts';
import { registry } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Button, IconButton } from '../ui/widgets.tsx';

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
