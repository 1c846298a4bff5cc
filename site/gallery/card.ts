import type { PublicLevel } from '../../tools/publish/catalog.ts';
import { capitalised } from '../../game/level/words.ts';

/** For a level that the desktop game cannot load, in a pack of that game's tiles. */
export const BROWSER_ONLY = {
  label: 'Web only',
  reason: 'The desktop game cannot load this level, as it has puzzle tiles.',
};

/** The text of each `data-field` of a card. An empty one is hidden. */
export function cardFields(level: PublicLevel): Record<string, string> {
  return {
    number: String(level.number ?? 'Custom'),
    title: level.title,
    tagline: level.tagline,
    author: level.author && `by ${level.author}`,
    difficulty: level.difficulty ? capitalised(level.difficulty) : '',
    verified: level.verified ? 'Verified' : '',
    boss: level.boss ? 'Boss' : '',
    desktop: level.desktop === false ? BROWSER_ONLY.label : '',
  };
}

/** Fills a copy of the markup in LevelCard.astro. */
export function cardFor(level: PublicLevel, template: HTMLTemplateElement): HTMLElement {
  const card = template.content.firstElementChild!.cloneNode(true) as HTMLElement;
  for (const [field, text] of Object.entries(cardFields(level))) {
    card.querySelector(`[data-field="${field}"]`)!.textContent = text;
  }
  card.querySelector('img')!.src = level.thumbnailUrl;
  card.querySelector('a')!.href = level.pageUrl;
  Object.assign(card.dataset, { level: level.id, hash: level.hash, added: level.added ?? '' });
  return card;
}
