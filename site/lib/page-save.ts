import { peekSave } from '../../game/host/save/save.ts';
import { openStore } from '../../game/host/storage.ts';
import { pageBase } from './page-base.ts';

/** The player's progress on this portal, as it is now. */
export function pageSave(): ReturnType<typeof peekSave> {
  return peekSave(openStore(pageBase()));
}
