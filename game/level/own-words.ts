// The game's sentences call things by their roles. A registry may have other names for them.
import { ROLES, type Registry, type Role } from './registry.ts';
import { plural, roleName } from './words.ts';

/** A boss is named by its level, and the others are in no sentence. */
const UNNAMED: readonly string[] = ['boss', 'wall', 'floor', 'prop', 'start'];
const NAMED = new Map(
  (Object.keys(ROLES) as Role[])
    .filter((role) => !UNNAMED.includes(role))
    .map((role) => [roleName(role), role]),
);
const MENTION = new RegExp(`\\b([Aa] )?(${[...NAMED.keys()].join('|')})\\b`, 'g');

/** The name that all tiles of a role share, unless it only adds to the role's, as "pressure plate" does. */
export function ownName({ tiles }: Pick<Registry, 'tiles'>, role: Role): string | undefined {
  const [name, ...others] = new Set(
    tiles.flatMap((tile) => (tile.role === role && !tile.on ? tile.name : [])),
  );
  const isOwn = name && others.length === 0 && name !== role && !name.endsWith(roleName(role));
  return isOwn ? name : undefined;
}

/** "Stand on the plate" becomes "Stand on the rune". */
export function inOwnWords(sentence: string, registry: Pick<Registry, 'tiles'>): string {
  return sentence.replace(MENTION, (whole, article: string | undefined, word: string) => {
    const name = ownName(registry, NAMED.get(word)!);
    if (!name) return whole;
    return article ? `${article[0]}${/^[aeiou]/i.test(name) ? 'n' : ''} ${name}` : name;
  });
}

/** "2 chasers". A project's own name for them, such as "goose", may have any plural, so it is "2 goose tiles". */
export function tally(registry: Registry, role: Role, count: number, noun = ROLES[role].counted!): string {
  const name = ownName(registry, role);
  return plural(count, name ? `${name} tile` : noun);
}
