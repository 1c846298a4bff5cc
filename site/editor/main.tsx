import { render } from 'preact';
import { openStore, type Store } from '../../game/host/storage.ts';
import { createRegistry } from '../../game/level/registry.ts';
import { writeLevel } from '../../game/level/write.ts';
import { loadAtlas } from '../../game/view/load-atlas.ts';
import { DEFAULT_NAME, type LevelFile } from '../../tools/edit/level-file.ts';
import { starterLevel } from '../../tools/edit/paint.ts';
import type { Portal } from '../player/portal.ts';
import { createCommands } from './commands.ts';
import { Layout } from './layout.tsx';
import { acceptDrops, acceptPastes, followAddress } from './opening/page-events.ts';
import { PlayTest } from './play-test/play-test.tsx';
import { DRAFT_PREFIX, listRecords, readRecord } from './records.ts';
import { createEditor, type PackSettings } from './state/editor.ts';
import { unreadableEntries } from './storage/drafts.ts';
import { LevelStorage } from './storage/level-storage.tsx';
import { followShortcuts } from './ui/command.tsx';

/** This tab's own draft after a reload, and otherwise the latest. */
function draftToResume(store: Store): LevelFile | undefined {
  return readRecord(store, String(history.state?.draft)) ?? listRecords(store, DRAFT_PREFIX)[0];
}

export async function mountEditor(root: HTMLElement, portal: Portal, pack: PackSettings): Promise<void> {
  const [registry, store] = [createRegistry(portal.registry), openStore(portal.base)];
  const atlas = await loadAtlas(portal.atlasUrl).catch(() => null);
  if (!atlas)
    return root
      .querySelector('p')
      ?.replaceChildren('The editor could not load its pictures. Check your connection, then reload.');

  const blank = { name: DEFAULT_NAME, text: writeLevel(starterLevel(registry)), sidecar: {} };
  const draft = draftToResume(store);
  const editor = createEditor({ ...pack, portal, registry, store, atlas }, draft ?? blank);
  const storage = new LevelStorage(editor, blank);
  if (unreadableEntries(store).length > 0)
    editor.notices.warn('Some stored work could not be read. It is set aside untouched, under Open.');
  else if (!draft) editor.notices.say('This room can already be won. Paint on it, then press Test.');
  await followAddress(editor, storage);

  const playTest = new PlayTest(editor);
  const { bars, shortcuts } = createCommands(editor, storage, playTest);
  const isActive = (): boolean => !playTest.game.value && !document.querySelector('dialog[open]');
  followShortcuts(shortcuts, isActive);
  acceptPastes(editor, storage, isActive);
  acceptDrops(editor, storage);
  root.replaceChildren();
  render(<Layout editor={editor} storage={storage} playTest={playTest} bars={bars} />, root);
}
