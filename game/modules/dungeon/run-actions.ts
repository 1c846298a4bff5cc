import type { Stage } from '../../host/module.ts';
import { button, h } from '../../host/ui/dom.ts';
import { download } from '../../host/ui/download.ts';
import { REPLAY_SUFFIX, writeReplay, type Replay } from '../../replay/replay.ts';
import type { DungeonEntry } from './context.ts';

/** Where the clipboard is out of reach, the link takes the button's place, to be copied by hand. */
async function copyLink(link: string, control: HTMLElement, stage: Stage): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    stage.notify('Link copied. It plays this run back.');
  } catch {
    const field = h('input', {
      class: 'wo-link',
      readonly: true,
      value: link,
      'aria-label': 'Link to this run',
    });
    control.after(field);
    field.focus();
    field.select();
    control.remove();
  }
}

/** Buttons to download a run, and to share it if its level is published. */
export function runActions({ stem, linkTo }: DungeonEntry, replay: Replay, stage: Stage): HTMLElement[] {
  const save = button('Download run', () => download(stem + REPLAY_SUFFIX, writeReplay(replay)));
  if (!linkTo) return [save];
  const share = button('Share run', () => {
    linkTo(replay).then(
      (link) => copyLink(link, share, stage),
      (error: Error) => stage.notify(error.message),
    );
  });
  return [save, share];
}
