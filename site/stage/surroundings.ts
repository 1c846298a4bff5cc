// The page around a game: it follows the level that is being played, and shows what depends on the visitor.
import { levelToContinue } from '../../game/host/save/save.ts';
import { followMarks } from '../gallery/marks.ts';
import {
  fetchLevels,
  onPageChange,
  PAGE_EVENT,
  pageBase,
  pagePortal,
  pageSave,
  PLAY_FRAGMENT,
} from '../page.ts';
import { continueAmong, groupsOf } from '../player/campaigns.ts';
import { LEVEL_EVENT, type PublishedLevel } from '../player/portal.ts';

async function pageOfThisBuild(url: string): Promise<Document | undefined> {
  try {
    const page = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
    const sameBuild = page.documentElement.dataset.build === document.documentElement.dataset.build;
    return sameBuild && page.getElementById('above') ? page : undefined;
  } catch {
    return undefined;
  }
}

/** When the page cannot be had, a bare title is better than the facts of another level. */
function showOnly(title: string): void {
  const heading = Object.assign(document.createElement('h1'), { textContent: title, dir: 'auto' });
  for (const part of document.querySelectorAll('[data-follows]')) part.replaceChildren();
  document.getElementById('above')!.append(heading);
}

function followLevels(): void {
  let wanted = location.pathname;
  document.addEventListener(LEVEL_EVENT, async (event) => {
    const level = (event as CustomEvent<PublishedLevel | null>).detail;
    const url = level?.pageUrl ?? pageBase();
    if (url === wanted) return;
    wanted = url;
    const page = await pageOfThisBuild(url);
    if (url !== wanted) return;
    if (!page) return showOnly(level?.title ?? document.title);
    for (const part of page.querySelectorAll('[data-follows]')) {
      document.getElementById(part.id)!.replaceChildren(...part.childNodes);
    }
    dispatchEvent(new Event(PAGE_EVENT));
  });
}

function pointTo(link: HTMLAnchorElement, level: PublishedLevel | undefined): void {
  if (!level) return;
  link.href = level.pageUrl + PLAY_FRAGMENT;
  link.querySelector('b')!.textContent = 'Continue';
  link.querySelector('small')!.textContent = level.title;
}

/** Turns the home page's first button, and that of each campaign, into one that goes on from where the player left off. */
async function offerToContinue(): Promise<void> {
  const link = document.querySelector<HTMLAnchorElement>('#continue');
  const save = pageSave();
  if (!link || (save.last_played === undefined && save.completed.length === 0)) return;
  const groups = groupsOf(await fetchLevels(pagePortal().levelListUrl).catch(() => []));
  pointTo(link, continueAmong(groups, save));
  const won = new Set(save.completed);
  for (const part of document.querySelectorAll<HTMLElement>('[data-campaign]')) {
    const levels = groups.find(({ title }) => title === part.dataset.campaign)?.levels ?? [];
    const wins = levels.filter(({ id }) => won.has(id)).length;
    part.querySelector('span')!.textContent = wins > 0 ? `${wins} of ${levels.length} won` : '';
    pointTo(part.querySelector('a')!, levelToContinue(levels, save));
  }
}

/** A site that was built without its address learns it here. */
function completeEmbedCode(): void {
  const origin = document.getElementById('embed-origin');
  if (origin) origin.textContent ||= location.origin;
}

/** Where the clipboard is refused, the code is left selected. */
async function copyEmbedCode({ target }: Event): Promise<void> {
  const button = (target as Element).closest('#copy-embed');
  if (!button) return;
  const code = document.querySelector('.embed-code')!;
  getSelection()?.selectAllChildren(code);
  await navigator.clipboard?.writeText(code.textContent).then(
    () => (button.textContent = 'Copied'),
    () => {},
  );
}

export function setUpSurroundings(): void {
  followLevels();
  followMarks();
  onPageChange(offerToContinue);
  onPageChange(completeEmbedCode);
  document.addEventListener('click', copyEmbedCode);
}
