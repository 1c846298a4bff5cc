import type { PublicLevel } from '../../tools/publish/catalog.ts';

/** What the player has done, as far as the gallery cares. */
export interface Standing {
  readonly won: ReadonlySet<string>;
  bestTime(id: string): number | undefined;
}

type Filter = (level: PublicLevel, wanted: string, standing: Standing) => boolean;
type SortKey = (level: PublicLevel, standing: Standing) => string | number | undefined;

/** Letters that are no plain letter with an accent, as people type them on other keyboards. */
// prettier-ignore
const PLAIN_LETTERS: Record<string, string> = {
  Æ: 'AE', Œ: 'OE', Ø: 'O', Đ: 'D', Ð: 'D', Þ: 'TH', Ł: 'L', Ħ: 'H', Ŧ: 'T', Ŋ: 'N', Ə: 'E',
};

/** Letter case, accents, quotation marks and the kind of dash do not matter in a search. */
function wordsOf(text: string): string[] {
  return (
    text
      .replace(/[\p{Quotation_Mark}`´ʻʼ′\p{Cf}]/gu, '')
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      // Going both ways also turns ß and ẞ into SS.
      .toLowerCase()
      .toUpperCase()
      .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .split(/[\s\p{Pd}_,]+/u)
      .filter(Boolean)
  );
}

/** Many levels share these, so only a whole word finds them: `tom` is not to find every custom level. */
function labelsOf({ id, custom, theme, difficulty, boss }: PublicLevel): string[] {
  return wordsOf([id, custom ? 'custom' : 'campaign', theme, difficulty, boss && `boss ${boss}`].join(' '));
}

function mentions(level: PublicLevel, wanted: string): boolean {
  const text = wordsOf(
    [level.title, level.tagline, level.author, level.campaign, ...level.tags].join(' '),
  ).join(' ');
  const labels = labelsOf(level);
  return wordsOf(wanted).every((word) => text.includes(word) || labels.includes(word));
}

/** By the name of the parameter in the address. */
const FILTERS: Record<string, Filter> = {
  q: mentions,
  kind: (level, kind) => kind === (level.custom ? 'custom' : 'campaign'),
  difficulty: (level, difficulty) => level.difficulty === difficulty,
  theme: (level, theme) => level.theme === theme,
  progress: (level, progress, { won }) => progress === (won.has(level.id) ? 'won' : 'open'),
  tag: (level, tag) => level.tags.includes(tag),
  author: (level, author) => level.author === author,
};

const SORT_KEYS = new Map<string, SortKey>([
  ['newest', (level) => (level.added === undefined ? undefined : -Date.parse(level.added))],
  ['title', (level) => level.title],
  ['author', (level) => level.author || undefined],
  ['easiest', (level) => level.difficultyScore],
  ['hardest', (level) => (level.difficultyScore === undefined ? undefined : -level.difficultyScore)],
  ['par', (level) => level.parTicks],
  ['size', (level) => level.width * level.height],
  ['best', (level, standing) => standing.bestTime(level.id)],
]);

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

/** Levels with no value go last. */
function compare(a: ReturnType<SortKey>, b: ReturnType<SortKey>): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b));
}

export function findLevels(
  levels: readonly PublicLevel[],
  query: URLSearchParams,
  standing: Standing,
): PublicLevel[] {
  const filters = Object.entries(FILTERS).filter(([name]) => query.get(name));
  const found = levels.filter((level) =>
    filters.every(([name, fits]) => fits(level, query.get(name)!, standing)),
  );
  const keyOf = SORT_KEYS.get(query.get('sort') ?? '');
  return keyOf ? found.sort((a, b) => compare(keyOf(a, standing), keyOf(b, standing))) : found;
}
