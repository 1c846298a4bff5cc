import type { VNode } from 'preact';
import { plural } from '../../../game/level/words.ts';
import { LinkError } from '../../../tools/edit/fragment.ts';
import { encodeLevel, playUrl } from '../../../tools/edit/share-link.ts';
import { portal } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { openDialog } from '../ui/dialog.tsx';
import { CopyBox, ExternalLink } from '../ui/widgets.tsx';
import { ErrorWarning } from './download.tsx';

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
