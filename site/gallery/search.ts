// The gallery's pages are complete as they are served. A query in the address replaces them with its results.
import { bestOf } from '../../game/host/save/scores.ts';
import { plural } from '../../game/level/words.ts';
import type { PublicLevel } from '../../tools/publish/catalog.ts';
import { fetchLevels, onPageChange, pageBase, pageSave } from '../page.ts';
import { CARDS_A_PAGE } from '../routes.ts';
import { cardFor } from './card.ts';
import { followMarks, showMarks } from './marks.ts';
import { findLevels, type Standing } from './query.ts';

/** How far the visitor has come in the results. It is kept in the history, for Back and Reload. */
interface Place {
  readonly cards: number;
  readonly scrollY: number;
}

/** Browsers limit how often the history may be written. */
const SCROLL_REST_MS = 150;

const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const form = byId<HTMLFormElement>('search');
const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')];
const list = byId('found');
const served = { path: form.dataset.page!, title: document.title, heading: byId('heading').textContent };

let allLevels: Promise<readonly PublicLevel[]> | undefined;
let found: readonly PublicLevel[] = [];
let wantedCards = CARDS_A_PAGE;

function standing(): Standing {
  const save = pageSave();
  return { won: new Set(save.completed), bestTime: (id) => bestOf(save, 'times', id)?.score };
}

function currentQuery(): URLSearchParams {
  return new URLSearchParams(
    fields.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value]),
  );
}

/** A card that is there already stays, and so do the focus and its picture. */
function showCards(): void {
  const shown = found.slice(0, wantedCards);
  const ids = new Set(shown.map(({ id }) => id));
  const cardAt = (index: number): HTMLElement | undefined => list.children[index] as HTMLElement;
  for (const card of list.querySelectorAll('li')) if (!ids.has(card.dataset.level!)) card.remove();
  shown.forEach((level, index) => {
    if (cardAt(index)?.dataset.level === level.id) return;
    list.insertBefore(cardFor(level, byId('blank-card')), cardAt(index) ?? null);
  });
  while (cardAt(shown.length)) cardAt(shown.length)!.remove();
  byId('more').hidden = shown.length === found.length;
  showMarks();
}

function summary(query: URLSearchParams): string {
  const author = query.has('author') ? ` by ${query.get('author')}` : '';
  const tag = query.has('tag') ? ` tagged “${query.get('tag')}”` : '';
  return `${found.length === 0 ? 'No levels' : plural(found.length, 'level')}${author}${tag} found`;
}

async function showResults(): Promise<void> {
  const searching = String(currentQuery()) !== '';
  const heading = searching ? 'Levels' : served.heading;
  byId('heading').textContent = heading;
  document.title = served.title.replace(served.heading, heading);
  byId('pages').hidden = searching;
  byId('results').hidden = !searching;
  if (!searching) return;
  try {
    const levels = await (allLevels ??= fetchLevels(form.dataset.levels!));
    found = findLevels(levels, currentQuery(), standing());
    byId('summary').textContent = summary(currentQuery());
    showCards();
  } catch {
    allLevels = undefined;
    byId('summary').textContent = navigator.onLine ? 'The site cannot be reached' : 'You are offline';
  }
}

/** A search covers every page, so its address is that of the first. */
function search(): void {
  const query = String(currentQuery());
  history.replaceState(null, '', query ? `${pageBase()}levels/?${query}` : served.path);
  wantedCards = CARDS_A_PAGE;
  void showResults();
}

function fillIn(query: URLSearchParams): void {
  for (const field of fields) {
    field.value = query.get(field.name) ?? '';
    if (field instanceof HTMLSelectElement && field.selectedIndex === -1) field.value = '';
  }
}

function showMore(): void {
  const firstNew = wantedCards;
  wantedCards += CARDS_A_PAGE;
  showCards();
  list.children[firstNew].querySelector('a')!.focus();
}

/** The browser restores a place by itself only in a page that is whole as it loads. */
async function returnToPlace(): Promise<void> {
  const place = history.state as Place | null;
  wantedCards = place?.cards ?? CARDS_A_PAGE;
  await showResults();
  if (place) scrollTo(0, place.scrollY);
}

function followPlace(): void {
  let timer: number | undefined;
  const note = (): void => {
    // A note that came while the next page opens would cost this one its place in the back/forward cache.
    clearTimeout(timer);
    if (!byId('results').hidden) history.replaceState({ cards: wantedCards, scrollY } satisfies Place, '');
  };
  addEventListener('click', note);
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = window.setTimeout(note, SCROLL_REST_MS);
  });
}

export async function setUpSearch(): Promise<void> {
  form.addEventListener('input', search);
  form.addEventListener('submit', (event) => event.preventDefault());
  byId('more').addEventListener('click', showMore);
  byId('clear').addEventListener('click', () => {
    fillIn(new URLSearchParams());
    search();
    fields[0].focus();
  });
  fillIn(new URLSearchParams(location.search));
  followMarks();
  await returnToPlace();
  followPlace();
  onPageChange(showResults);
}
