import type { PublicLevel } from '../../tools/publish/catalog.ts';
import { capitalised } from '../../game/level/words.ts';

/** For a level that the desktop game cannot load, in a pack of that game's tiles. */
export const BROWSER_ONLY = {
  label: 'Web only',
  reason: 'The desktop game cannot load this level, as it has puzzle tiles.',
};

const NEW_FOR_DAYS = 30;
const FOUNDING_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

/** When the pack got its first level. Empty if a level has no date, as that one may be of any age. */
export function foundingDay(levels: readonly Pick<PublicLevel, 'added'>[]): string {
  return levels.reduce((first, { added = '' }) => (added < first ? added : first), levels[0]?.added ?? '');
}

/** The levels that a pack began with are not news, or every card of a young site would say so. */
export function isNew(added: string, founded: string, now: number): boolean {
  const isFounding = Date.parse(added) - Date.parse(founded) < FOUNDING_DAYS * DAY_MS;
  return !isFounding && now - Date.parse(added) < NEW_FOR_DAYS * DAY_MS;
}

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
