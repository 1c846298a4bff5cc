import { SAVE_EVENT } from '../../game/host/save/save.ts';
import { bestOf, formatTime } from '../../game/host/save/scores.ts';
import { pageSave } from '../page.ts';

/** Writes the player's tick and best time into every `data-level` that has a place for them. */
export function showProgress(): void {
  const save = pageSave();
  const won = new Set(save.completed);
  for (const holder of document.querySelectorAll<HTMLElement>('[data-level]')) {
    const { level: id = '', hash } = holder.dataset;
    const best = bestOf(save, 'times', id, hash);
    const time = best ? ` in ${formatTime(best.score)}${best.outdated ? ' (older map)' : ''}` : '';
    const place = holder.querySelector('[data-progress]');
    if (place) place.textContent = won.has(id) ? `✓ Won${time}` : '';
  }
}

/** Shows it now, and again after a change here or in another tab, or when Back brings the old page out. */
export function followProgress(): void {
  for (const type of [SAVE_EVENT, 'storage', 'pageshow']) addEventListener(type, showProgress);
  showProgress();
}
