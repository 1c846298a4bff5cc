import { h, type Child } from '../../../game/host/ui/dom.ts';
import { plural } from '../../../game/level/words.ts';
import { LinkError } from '../../../tools/edit/fragment.ts';
import { encodeLevel } from '../../../tools/edit/share-link.ts';
import { playUrl } from '../../../tools/edit/urls.ts';
import type { Editor } from '../editor.ts';
import { copyBox, externalLink } from '../widgets.ts';
import { openDialog } from './dialog.ts';
import { errorWarning } from './error-warning.ts';

/** Some chat programs take no longer a message. */
const SAFE_LINK_LENGTH = 2000;

function linkParts({ work, portal }: Editor): Child[] {
  const fragment = encodeLevel({ text: work.file.value.text, details: work.details.value });
  const url = playUrl(location.origin + portal.base, fragment);
  const long = `The link has ${plural(url.length, 'character')}, and some chat programs cut such links short. If yours does, send the downloaded file.`;
  return [
    h(
      'p',
      {},
      'The whole level is in the link, so nothing is uploaded. Whoever opens it can play and remix it.',
    ),
    copyBox('link', url, 1, externalLink('Try it', url)),
    url.length > SAFE_LINK_LENGTH && h('p', { class: 'ed-callout' }, long),
  ];
}

export function showShare(editor: Editor): void {
  try {
    openDialog('Share', errorWarning(editor, 'Players will be told so.'), ...linkParts(editor));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    openDialog('Share', h('p', { class: 'ed-callout' }, error.message));
  }
}
