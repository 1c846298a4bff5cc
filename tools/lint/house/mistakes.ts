// What can be wrong with a house rule that fits the config's schema.
import type { Registry } from '../../../game/level/registry.ts';
import { listed, quoted } from '../../../game/level/words.ts';
import type { Bounds, Config, HouseRule, TileChoice } from '../../../schema/generated/config.js';
import type { FileFacts } from '../file-facts.ts';
import { pathOf, type JsonReading } from '../json.ts';
import { didYouMean } from '../nearest.ts';
import { RULES } from '../rules/index.ts';
import { wordsFor } from './tiles.ts';

type Mistake = NonNullable<FileFacts['refused']>[number];

const NAME = /^[a-z][a-z\d-]{0,59}$/;
const DEMANDS = ['count', 'apart', 'width', 'height', 'require'] as const;

function boundsMistakes(key: string, bounds?: Bounds): Mistake[] {
  const { min, max } = bounds ?? { min: 0 };
  if (min === undefined && max === undefined)
    return [{ at: [key], message: `"${key}" sets no limit.`, help: 'Add "min", "max" or both.' }];
  const message = '"min" is more than "max", so no map could pass.';
  return (min ?? 0) > (max ?? Infinity) ? [{ at: [key, 'min'], message, help: 'Swap them.' }] : [];
}

function choiceMistakes(at: string[], choice: TileChoice = [], registry: Registry): Mistake[] {
  const known = [...new Set([...registry.byGlyph.values()].flatMap(wordsFor))];
  return [choice].flat().flatMap((word, index) =>
    known.includes(word)
      ? []
      : {
          at: Array.isArray(choice) ? [...at, index] : at,
          message: `No tile has the role, name or glyph ${quoted(word)}.${didYouMean(word, known)}`,
          help: `The roles here are ${listed([...new Set(registry.tiles.map(({ role }) => role))])}.`,
        },
  );
}

function* mistakesIn(name: string, rule: HouseRule, registry: Registry): Generator<Mistake> {
  if (!NAME.test(name)) {
    const help = 'Use up to 60 small letters, digits and hyphens, as in "few-chasers".';
    yield { at: [], message: `A rule cannot be called ${quoted(name)}.`, help };
  } else if (RULES.some((builtIn) => builtIn.name === name)) {
    yield { at: [], message: `A built-in rule is called ${quoted(name)}.`, help: 'Choose another name.' };
  }
  if (!DEMANDS.some((key) => key in rule))
    yield {
      at: [],
      message: 'This rule asks for nothing.',
      help: `Add ${listed(DEMANDS.map(quoted), 'or')}.`,
    };
  for (const key of ['count', 'width', 'height'] as const) yield* boundsMistakes(key, rule[key]);
  yield* choiceMistakes(['count', 'of'], rule.count?.of, registry);
  for (const key of ['no', 'of'] as const) yield* choiceMistakes(['apart', key], rule.apart?.[key], registry);
}

/** A rule with a mistake is left out whole, as what remained of it would ask for something else. */
export function checkHouseRules(
  { value, errors }: JsonReading<Config>,
  registry: Registry,
): { sound: NonNullable<Config['houseRules']>; mistakes: Mistake[] } {
  const invalid = new Set(errors.map(pathOf).map(([key, name]) => key === 'houseRules' && String(name)));
  const checked = Object.entries(value?.houseRules ?? {})
    .filter(([name]) => !invalid.has(name))
    .map(([name, rule]) => ({ name, rule, own: [...mistakesIn(name, rule, registry)] }));
  return {
    sound: Object.fromEntries(
      checked.flatMap(({ name, rule, own }) => (own.length > 0 ? [] : [[name, rule]])),
    ),
    mistakes: checked.flatMap(({ name, own }) =>
      own.map((mistake) => ({ ...mistake, at: ['houseRules', name, ...mistake.at] })),
    ),
  };
}
