import type { PublicLevel } from '../../tools/publish/catalog.ts';
import { capitalised } from '../../game/level/words.ts';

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
  card.querySelector<HTMLElement>('[data-added]')!.dataset.added = level.added ?? '';
  Object.assign(card.dataset, { level: level.id, hash: level.hash });
  return card;
}
