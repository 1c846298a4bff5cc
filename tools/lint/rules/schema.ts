import type { ErrorObject } from 'ajv';
import {
  BUILT_IN_REGISTRY,
  createRegistry,
  PUZZLE_REGISTRY,
  type Tile,
} from '../../../game/level/registry.ts';
import { firstFew, spanInText, START_OF_FILE } from '../../../game/level/source.ts';
import { glyphsOf, listed, quoted } from '../../../game/level/words.ts';
import type { TileSpec } from '../../../schema/generated/tiles.js';
import type { FileFacts, IdlePattern } from '../file-facts.ts';
import { findRepeatedKeys, type Locate } from '../json-syntax.ts';
import { isUnknownKey, pathOf, type JsonReading } from '../json.ts';
import { didYouMean } from '../nearest.ts';
import type { Finding, Rule } from '../rule.ts';

export const schema: Rule<FileFacts> = {
  name: 'schema',
  severity: 'error',
  summary: 'A JSON file has a missing, mistyped or contradictory value.',
  explanation:
    "Each file is checked against its JSON Schema. What is merely ignored is a warning: an unknown key, a key given twice (the last counts), an `ignore` pattern that cannot work, a config below a manifest, and a sidecar that says more than its level's entry in the manifest. A misspelt key, theme or rule name comes with the nearest known one.",
  check(file) {
    const warnings = findIgnored(file).map((finding): Finding => ({ ...finding, severity: 'warning' }));
    return [...findInvalid(file), ...warnings];
  },
};

const HALF_LENGTH = '\\ud83d'.length;

const TYPE_NAMES: Record<string, string> = {
  string: 'text in double quotes',
  array: 'a list in [ ]',
  object: 'an object in { }',
  integer: 'a whole number',
  boolean: 'true or false',
  'string,array': 'text in double quotes, or a list in [ ]',
};

const IDLE_CAUSES: Record<IdlePattern['cause'], [message: string, help: string]> = {
  outside: ["This pattern names nothing inside the config's folder.", 'Write a path from that folder.'],
  'nothing-to-take-back': [
    'A pattern with ! takes back what an earlier one ignores, but none comes before this one.',
    'Move it down the list, or remove the ! to ignore this path.',
  ],
  misspelt: [
    "This pattern matches nothing. Patterns start at the config's folder, and letter case counts.",
    'Remove it.',
  ],
};

/** A misspelt key of a house rule would let through what the rule is there to stop. */
function isHarmless(error: ErrorObject): boolean {
  return isUnknownKey(error) && pathOf(error)[0] !== 'houseRules';
}

function findInvalid({ text, json, refused = [], tiles }: FileFacts): Finding[] {
  if (!json || json.slip) return [];
  const errors = json.errors.filter((error) => !isHarmless(error));
  return [
    ...firstFew(errors, (error) =>
      isUnknownKey(error) ? describeUnknownKey(error, json.locate) : describeValue(error, json),
    ),
    ...firstFew(json.halves, (offset) => ({
      ...spanInText(text, offset, HALF_LENGTH),
      message: `${text.slice(offset, offset + HALF_LENGTH)} is only half of a character.`,
      help: 'An emoji may have been cut in two. Remove this half, or type the whole character.',
    })),
    ...refused.map(({ at, message, help }) => ({ ...json.locate(at), message, help })),
    ...(tiles ? checkTiles(tiles, json.locate) : []),
  ];
}

function findIgnored(file: FileFacts): Finding[] {
  const { text, json, belowManifest, overruled, ruleNames, idlePatterns = [] } = file;
  if (belowManifest) {
    const message = 'This config is ignored, as it lies below the manifest and a pack has only one config.';
    const help = 'Move its settings to a config beside the manifest or above it.';
    return [{ ...START_OF_FILE, message, help }];
  }
  if (overruled) {
    const message = 'The manifest lists this level, so its sidecar is ignored.';
    const help = `Move its ${listed(overruled.keys)} to the entry ${quoted(overruled.id)}, and delete this file.`;
    return [{ ...overruled.locate(), message, help }];
  }
  if (!json || json.slip) return [];
  const { locate, errors } = json;
  const { set = [], known = [] } = ruleNames ?? {};
  const unknownRules = set
    .map((at) => ({ at, name: String(at.at(-1)) }))
    .filter(({ name }) => !known.includes(name));
  return [
    ...firstFew(errors.filter(isHarmless), (error) => describeUnknownKey(error, locate)),
    ...firstFew(findRepeatedKeys(text), ({ key, offset, length }) => ({
      ...spanInText(text, offset, length),
      message: `The key ${quoted(key)} is given again, so its earlier value is ignored.`,
      help: 'Remove one of the two. If a new entry was meant to start here, write "}, {" before it.',
    })),
    ...firstFew(unknownRules, ({ at, name }) => ({
      ...locate(at, 'key'),
      message: `There is no rule ${quoted(name)}.${didYouMean(name, known)}`,
      help: '"wayout rules" lists them.',
    })),
    ...firstFew(idlePatterns, ({ at, cause, meant }) => {
      const [message, help] = IDLE_CAUSES[cause];
      return { ...locate(at), message, help: meant ? `Write ${quoted(meant)}.` : help };
    }),
  ];
}

function describeUnknownKey(error: ErrorObject, locate: Locate): Finding {
  const key: string = error.params.additionalProperty;
  const known = Object.keys(error.parentSchema?.properties ?? {}).filter((name) => name !== '$schema');
  return {
    ...locate([...pathOf(error), key], 'key'),
    message: `The key ${quoted(key)} is unknown, ${isHarmless(error) ? 'and is ignored' : 'so this rule is not checked'}.${didYouMean(key, known)}`,
    help: `The keys here are ${listed(known)}.`,
  };
}

function describeValue(error: ErrorObject, { kind, locate }: JsonReading): Finding {
  const { keyword, params, data } = error;
  const path = pathOf(error);
  const last = path.at(-1);
  const named = typeof last === 'number' ? `This item of "${path.at(-2)}"` : quoted(last ?? '');
  const { description, examples } = error.parentSchema ?? {};
  const example = examples && `For example: ${JSON.stringify(examples[0])}`;
  const wanted = [description, example].filter(Boolean).join(' ');
  const say = (complaint: string, help?: string): Finding => ({
    ...locate(path),
    message: `${last === undefined ? `The ${kind}` : named} ${complaint}`,
    help: help ?? (wanted || `Correct it, as schema/${kind}.schema.json describes.`),
  });
  if (keyword === 'required')
    return say(`has no "${params.missingProperty}".`, `Add "${params.missingProperty}".`);
  if (keyword === 'type') return say(`must be ${TYPE_NAMES[params.type] ?? params.type}.`);
  if (keyword === 'minLength' || keyword === 'minItems') return say('must not be empty.');
  if (keyword === 'maxLength') return say(`is past the limit of ${params.limit} characters.`, 'Shorten it.');
  if (keyword === 'minimum') return say(`must be at least ${params.limit}.`);
  if (keyword === 'maxItems' || keyword === 'maxProperties')
    return say(`is past the limit of ${params.limit} items.`, 'Shorten it.');
  if (keyword === 'const' && typeof data !== 'number')
    return say(`must be the number ${params.allowedValue}.`, 'Write it without quotes.');
  if (keyword === 'const') return say(`must be ${params.allowedValue}.`, 'The file may need a newer wayout.');
  if (keyword === 'pattern' && example) return say(`cannot be ${quoted(String(data))}.`);
  if (keyword !== 'enum') return say(`${error.message}.`);
  const help = `Use ${listed(params.allowedValues, 'or')}.`;
  if (typeof data !== 'string') return say(`must be ${TYPE_NAMES.string}.`, help);
  return say(`cannot be ${quoted(data)}.${didYouMean(data, params.allowedValues)}`, help);
}

type Complaint = [key: string, message: string, help: string];

function* complaintsAbout(spec: TileSpec, tile: Tile): Generator<Complaint> {
  if (glyphsOf(spec.glyph).length > 1)
    yield ['glyph', `"glyph" cannot be ${quoted(spec.glyph)}.`, 'Use one character or one emoji.'];
  if (spec.solid !== undefined && spec.solid !== tile.solid) {
    const message = `A tile with the role "${tile.role}" is ${tile.solid ? 'always' : 'never'} solid.`;
    yield ['solid', message, 'Remove "solid", or use the role "prop", which may be either.'];
  }
  if (spec.on !== undefined && tile.role !== 'block' && tile.role !== 'start')
    yield ['on', 'Only a block or the start can be on a socket.', 'Remove "on".'];
  if (tile.role === 'one-way' && spec.direction === undefined)
    yield ['role', 'A one-way needs a "direction".', 'Add one, such as "direction": "right".'];
  if (tile.role !== 'one-way' && spec.direction !== undefined)
    yield ['direction', 'Only a one-way has a direction.', 'Remove "direction".'];
  if (tile.digits === 'pair' && (spec.variants ?? 1) > 1)
    yield ['variants', `A ${tile.role} has no variants: its digit is its pair.`, 'Remove "variants".'];
  const sprites = [...new Set(PUZZLE_REGISTRY.tiles.map(({ sprite }) => sprite))];
  if (spec.sprite !== undefined && !sprites.includes(spec.sprite)) {
    const message = `There is no built-in sprite ${quoted(spec.sprite)}.${didYouMean(spec.sprite, sprites)}`;
    yield ['sprite', message, `Give an "image", or use ${listed(sprites, 'or')}.`];
  }
}

function checkTiles({ own, inEffect }: NonNullable<FileFacts['tiles']>, locate: Locate): Finding[] {
  const problems: Finding[] = [];
  const { tiles } = createRegistry({ desktop: false, tiles: [...own, ...BUILT_IN_REGISTRY.data.tiles] });
  own.forEach((spec, index) => {
    const first = own.findIndex(({ glyph }) => glyph === spec.glyph);
    if (first < index) {
      problems.push({
        ...locate(['tiles', index, 'glyph']),
        message: `The glyph ${quoted(spec.glyph)} already stands for the ${tiles[first].name}.`,
        help: 'Give each tile a glyph of its own.',
        related: [{ ...locate(['tiles', first, 'glyph']), message: 'its first use' }],
      });
    }
    for (const [key, message, help] of complaintsAbout(spec, tiles[index])) {
      problems.push({ ...locate(['tiles', index, key]), message, help });
    }
  });
  for (const needed of ['wall', 'floor']) {
    if ([...own, ...inEffect].some(({ role }) => role === needed)) continue;
    const message = `No tile has the role "${needed}".`;
    problems.push({ ...locate(['tiles'], 'key'), message, help: 'A registry needs a wall and a floor.' });
  }
  return problems;
}
