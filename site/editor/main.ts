import { openStore, type Store } from '../../game/host/storage.ts';
import { createRegistry } from '../../game/level/registry.ts';
import { writeLevel } from '../../game/level/write.ts';
import { loadAtlas } from '../../game/view/load-atlas.ts';
import { DEFAULT_NAME, type LevelFile } from '../../tools/edit/level-file.ts';
import { starterLevel } from '../../tools/edit/starter.ts';
import type { Portal } from '../player/portal.ts';
import { unreadableEntries } from './drafts.ts';
import { createEditor, type PackSettings } from './editor.ts';
import { acceptDrops, followAddress } from './intake.ts';
import { Keeper } from './keeper.ts';
import { layOut } from './layout.ts';
import { DRAFT_PREFIX, listRecords, readRecord } from './records.ts';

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
  const keeper = new Keeper(editor, blank);
  if (unreadableEntries(store).length > 0)
    editor.notices.warn('Some stored work could not be read. It is set aside untouched, under Open.');
  else if (!draft) editor.notices.say('This room can already be won. Paint on it, then press Test.');
  await followAddress(editor, keeper);
  acceptDrops(editor, keeper);
  root.replaceChildren(...layOut(editor, keeper));
}
