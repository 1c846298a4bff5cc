// What a card or a level's facts cannot know when the site is built: it depends on the visitor and the day.
import { bestScoresText } from '../../game/host/save/scores.ts';
import { pagesLeft } from '../offline/connection.ts';
import { onPageChange, pageSave } from '../page.ts';

const NEW_FOR_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

function isNew(added: string): boolean {
  return Date.now() - Date.parse(added) < NEW_FOR_DAYS * DAY_MS;
}

function showProgress(): void {
  const save = pageSave();
  const won = new Set(save.completed);
  for (const holder of document.querySelectorAll<HTMLElement>('[data-level]')) {
    const { level: id = '', hash } = holder.dataset;
    const best = bestScoresText(save, id, hash);
    const place = holder.querySelector('[data-progress]');
    if (place) place.textContent = won.has(id) ? `✓ Won${best && ` in ${best}`}` : '';
  }
}

/** A level that hides its map shows it to those who have won. */
function showSpoilers(): void {
  const { completed } = pageSave();
  for (const part of document.querySelectorAll<HTMLElement>('[data-before-win], [data-after-win]')) {
    const { beforeWin, afterWin } = part.dataset;
    part.hidden = beforeWin ? completed.includes(beforeWin) : !completed.includes(afterWin!);
  }
}

function showNew(): void {
  for (const mark of document.querySelectorAll<HTMLElement>('[data-added]')) {
    mark.textContent = isNew(mark.dataset.added!) ? 'New' : '';
  }
}

function showWhatPlaysOffline(): void {
  for (const mark of document.querySelectorAll('[data-kept]')) {
    const card = mark.closest('.card')!;
    const kept = pagesLeft()?.has(card.querySelector('a')!.pathname);
    card.classList.toggle('out-of-reach', kept === false);
    mark.textContent = kept === undefined ? '' : kept ? 'Plays offline' : 'Needs a connection';
  }
}

export function showMarks(): void {
  showProgress();
  showSpoilers();
  showNew();
  showWhatPlaysOffline();
}

export function followMarks(): void {
  onPageChange(showMarks);
}
