import { PAGE_EVENT, pageBase } from '../page.ts';
import { LEVEL_EVENT, type PublishedLevel } from '../player/portal.ts';

async function pageOfThisBuild(url: string): Promise<Document | undefined> {
  try {
    const page = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
    const sameBuild = page.documentElement.dataset.build === document.documentElement.dataset.build;
    return sameBuild && page.querySelector('[data-follows]') ? page : undefined;
  } catch {
    return undefined;
  }
}

/** When the page cannot be had, a bare title is better than the facts of another level. */
function showOnly(title: string): void {
  const heading = Object.assign(document.createElement('h1'), { textContent: title, dir: 'auto' });
  document.getElementById('above')!.replaceChildren(heading);
  document.getElementById('below')!.replaceChildren();
}

/** Keeps the page around the game about the level that is being played. */
export function followLevels(afterChange: () => void): void {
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
    afterChange();
    dispatchEvent(new Event(PAGE_EVENT));
  });
}
