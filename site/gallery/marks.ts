// What a card or a level's facts cannot know when the site is built: it depends on the visitor and the day.
import { bestScoresText } from '../../game/host/save/scores.ts';
import { pagesLeft } from '../offline/connection.ts';
import { onPageChange, pageSave } from '../page.ts';
import { isNew } from './new-levels.ts';

export function showMarks(): void {
  const save = pageSave();
  const won = new Set(save.completed);
  const { founded = '' } = document.documentElement.dataset;
  for (const holder of document.querySelectorAll<HTMLElement>('[data-level]')) {
    const { level: id = '', hash, added = '' } = holder.dataset;
    const mark = (selector: string, text: string): void => {
      for (const place of holder.querySelectorAll(selector)) place.textContent = text;
    };
    const best = bestScoresText(save, id, hash);
    mark('[data-progress]', won.has(id) ? `✓ Won${best && ` in ${best}`}` : '');
    mark('.new', !won.has(id) && isNew(added, founded, Date.now()) ? 'New' : '');
    if (!holder.matches('.card')) continue;
    const kept = pagesLeft()?.has(holder.querySelector('a')!.pathname);
    holder.classList.toggle('out-of-reach', kept === false);
    mark('[data-kept]', kept === undefined ? '' : kept ? 'Plays offline' : 'Needs a connection');
  }
  // A level that hides its map shows it to those who have won.
  for (const part of document.querySelectorAll<HTMLElement>('[data-before-win], [data-after-win]')) {
    const { beforeWin, afterWin } = part.dataset;
    part.hidden = beforeWin ? won.has(beforeWin) : !won.has(afterWin!);
  }
}

export function followMarks(): void {
  onPageChange(showMarks);
}
