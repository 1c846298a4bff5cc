// The gallery's pages are complete as they are served. A query in the address replaces them with its results.
import { bestOf } from '../../game/host/save/scores.ts';
import type { PublicLevel } from '../../tools/publish/catalog.ts';
import { CARDS_A_PAGE } from '../routes.ts';
import { fetchLevels } from '../page.ts';
import { pageSave } from '../page.ts';
import { plural } from '../../game/level/words.ts';
import { cardFor } from './card.ts';
import { followProgress, showProgress } from './progress.ts';
import { findLevels, type Standing } from './query.ts';

const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const form = byId<HTMLFormElement>('search');
const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')];

let allLevels: Promise<readonly PublicLevel[]> | undefined;
let notShown: PublicLevel[] = [];

function standing(): Standing {
  const save = pageSave();
  return { won: new Set(save.completed), bestTime: (id) => bestOf(save, 'times', id)?.score };
}

function currentQuery(): URLSearchParams {
  return new URLSearchParams(
    fields.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value]),
  );
}

function showMore(): HTMLElement[] {
  const cards = notShown.splice(0, CARDS_A_PAGE).map((level) => cardFor(level, byId('blank-card')));
  byId('found').append(...cards);
  byId('more').hidden = notShown.length === 0;
  showProgress();
  return cards;
}

function summary(count: number, query: URLSearchParams): string {
  const author = query.has('author') ? ` by ${query.get('author')}` : '';
  const tag = query.has('tag') ? ` tagged “${query.get('tag')}”` : '';
  return `${count === 0 ? 'No levels' : plural(count, 'level')}${author}${tag} found`;
}

async function showResults(): Promise<void> {
  const searching = String(currentQuery()) !== '';
  byId('pages').hidden = searching;
  byId('results').hidden = !searching;
  if (!searching) return;
  try {
    const levels = await (allLevels ??= fetchLevels(form.dataset.levels!));
    notShown = findLevels(levels, currentQuery(), standing());
    byId('summary').textContent = summary(notShown.length, currentQuery());
    byId('found').replaceChildren();
    showMore();
  } catch {
    allLevels = undefined;
    byId('summary').textContent = navigator.onLine ? 'The site cannot be reached' : 'You are offline';
  }
}

function search(): void {
  const query = String(currentQuery());
  history.replaceState(null, '', query ? `?${query}` : location.pathname);
  void showResults();
}

function fillIn(query: URLSearchParams): void {
  for (const field of fields) {
    field.value = query.get(field.name) ?? '';
    if (field instanceof HTMLSelectElement && field.selectedIndex === -1) field.value = '';
  }
}

export function setUpSearch(): void {
  form.addEventListener('input', search);
  form.addEventListener('submit', (event) => event.preventDefault());
  byId('more').addEventListener('click', () => showMore()[0].querySelector('a')!.focus());
  byId('clear').addEventListener('click', () => {
    fillIn(new URLSearchParams());
    search();
    fields[0].focus();
  });
  followProgress();
  fillIn(new URLSearchParams(location.search));
  void showResults();
}
