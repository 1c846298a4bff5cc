import { render } from 'preact';
import { linting } from './checks/checks.ts';
import { SHORTCUTS } from './commands.ts';
import { Layout } from './layout.tsx';
import { acceptDrops, acceptPastes, followAddress } from './opening/page-events.ts';
import { followTestKeys, playTest } from './play-test/play-test.tsx';
import { say, warn } from './state/notices.ts';
import { loadArt, root, store } from './state/pack.ts';
import { resumed } from './state/workspace.ts';
import { unreadableEntries } from './storage/drafts.ts';
import { keepWork } from './storage/keep-work.tsx';
import { followShortcuts } from './ui/command.tsx';

export async function mountEditor(): Promise<void> {
  try {
    await loadArt();
  } catch {
    return root
      .querySelector('p')
      ?.replaceChildren('The editor could not load its pictures. Check your connection, then reload.');
  }
  linting.follow();
  keepWork();
  if (unreadableEntries(store).length > 0)
    warn('Some stored work could not be read. It is set aside untouched, under Open.');
  else if (!resumed) say('This room can already be won. Paint on it, then press Test.');
  await followAddress();

  const isActive = (): boolean => !playTest.value && !document.querySelector('dialog[open]');
  followTestKeys();
  followShortcuts(SHORTCUTS, isActive);
  acceptPastes(isActive);
  acceptDrops();
  root.replaceChildren();
  render(<Layout />, root);
}
