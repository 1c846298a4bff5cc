import type { PublicLevel } from '../../tools/publish/catalog.ts';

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
