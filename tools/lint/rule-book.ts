// All that a config says about rules, as plain data that a page can be given too.
import { remembered } from '../../game/level/collections.ts';
import type { LevelDetails } from '../../game/level/details.ts';
import type { Config } from '../../schema/generated/config.js';
import type { RuleLevels } from './diagnostic.ts';
import { globMatcher } from './glob.ts';
import type { LintOptions } from './lint-map.ts';

type RuleBook = Pick<Config, 'rules' | 'houseRules' | 'overrides'>;

/** `folder` is where a contributor's map would lie, from the config's folder. */
export type SiteRules = RuleBook & { readonly folder?: string };

const matchers = new WeakMap<readonly string[], (path: string) => boolean>();

/** `path` starts at the config's folder. Of the overrides that match it, a later one wins. */
export function levelsFor({ rules = {}, overrides = [] }: RuleBook, path: string): RuleLevels {
  return overrides.reduce((levels, { files, rules: own }) => {
    const matches = remembered(matchers, files, globMatcher);
    return matches(path) ? { ...levels, ...own } : levels;
  }, rules);
}

/** For a map that is in no file yet, and would be proposed under this name. */
export function optionsForDraft(book: SiteRules = {}, name: string, details: LevelDetails): LintOptions {
  const rules = levelsFor(book, `${book.folder}/${name}.txt`);
  return { rules, houseRules: book.houseRules, details, places: 'grid' };
}
