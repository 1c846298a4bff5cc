import { levelToContinue } from '../../game/host/save/save.ts';
import { fetchLevels } from '../page.ts';
import { pageSave } from '../page.ts';
import { pagePortal } from '../page.ts';
import { PLAY_FRAGMENT } from '../page.ts';

/** Turns the home page's first button into one that goes on from where the player left off. */
export async function offerToContinue(): Promise<void> {
  const link = document.querySelector<HTMLAnchorElement>('#continue');
  const save = pageSave();
  if (!link || (save.last_played === undefined && save.completed.length === 0)) return;
  const level = levelToContinue(await fetchLevels(pagePortal().levelListUrl).catch(() => []), save);
  if (!level) return;
  link.href = level.pageUrl + PLAY_FRAGMENT;
  link.querySelector('b')!.textContent = 'Continue';
  link.querySelector('small')!.textContent = level.title;
}
