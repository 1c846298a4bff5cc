// What can be wrong with a house rule that fits the config's schema.
import type { Registry } from '../../../game/level/registry.ts';
import { listed, quoted } from '../../../game/level/words.ts';
import type { Bounds, Config, HouseRule, TileChoice } from '../../../schema/generated/config.js';
import type { Refusal } from '../file-facts.ts';
import { pathOf, type JsonReading } from '../json.ts';
import { didYouMean } from '../nearest.ts';
import { RULES } from '../rules/index.ts';
import { wordsFor } from './rules.ts';

const NAME = /^[a-z][a-z\d-]{0,59}$/;
const DEMANDS = ['count', 'apart', 'width', 'height', 'require'] as const;

function boundsMistakes(key: string, bounds?: Bounds): Refusal[] {
  const { min, max } = bounds ?? { min: 0 };
  if (min === undefined && max === undefined)
    return [{ at: [key], message: `"${key}" sets no limit.`, help: 'Add "min", "max" or both.' }];
  const message = '"min" is more than "max", so no map could pass.';
  return (min ?? 0) > (max ?? Infinity) ? [{ at: [key, 'min'], message, help: 'Swap them.' }] : [];
}

function* choiceMistakes(at: string[], choice: TileChoice = [], registry: Registry): Generator<Refusal> {
  const known = [...new Set([...registry.byGlyph.values()].flatMap(wordsFor))];
  const help = `The roles here are ${listed([...new Set(registry.tiles.map(({ role }) => role))])}.`;
  for (const [index, word] of [choice].flat().entries()) {
    if (known.includes(word)) continue;
    const message = `No tile has the role, name or glyph ${quoted(word)}.${didYouMean(word, known)}`;
    yield { at: Array.isArray(choice) ? [...at, index] : at, message, help };
  }
}

function* mistakesIn(name: string, rule: HouseRule, registry: Registry): Generator<Refusal> {
  if (!NAME.test(name)) {
    const help = 'Use up to 60 small letters, digits and hyphens, as in "few-chasers".';
    yield { at: [], message: `A rule cannot be called ${quoted(name)}.`, help };
  } else if (RULES.some((builtIn) => builtIn.name === name)) {
    yield { at: [], message: `A built-in rule is called ${quoted(name)}.`, help: 'Choose another name.' };
  }
  if (!DEMANDS.some((key) => key in rule)) {
    const help = `Add ${listed(DEMANDS.map(quoted), 'or')}.`;
    yield { at: [], message: 'This rule asks for nothing.', help };
  }
  for (const key of ['count', 'width', 'height'] as const) yield* boundsMistakes(key, rule[key]);
  yield* choiceMistakes(['count', 'of'], rule.count?.of, registry);
  for (const key of ['no', 'of'] as const) yield* choiceMistakes(['apart', key], rule.apart?.[key], registry);
}

/** A rule with a mistake is left out whole, as what remained of it would ask for something else. */
export function checkHouseRules(
  { value, errors }: JsonReading<Config>,
  registry: Registry,
): { sound: NonNullable<Config['houseRules']>; mistakes: Refusal[] } {
  const invalid = new Set(errors.map(pathOf).map(([key, name]) => key === 'houseRules' && String(name)));
  const sound: Config['houseRules'] = {};
  const mistakes: Refusal[] = [];
  for (const [name, rule] of Object.entries(value?.houseRules ?? {})) {
    if (invalid.has(name)) continue;
    const own = [...mistakesIn(name, rule, registry)];
    if (own.length === 0) sound[name] = rule;
    for (const mistake of own) mistakes.push({ ...mistake, at: ['houseRules', name, ...mistake.at] });
  }
  return { sound, mistakes };
}
