import type { ErrorObject, ValidateFunction } from 'ajv';
import { firstFew, type Problem, type Span } from '../../game/level/source.ts';
import { listed, quoted } from '../../game/level/words.ts';
import { diagnose, type Diagnostic } from './diagnostic.ts';
import { findRepeatedKeys, locatorOf, parseJson, type JsonPath, type Locate } from './json-syntax.ts';
import { didYouMean } from './nearest.ts';
import { invalidJson, schema } from './rules/file-rules.ts';

export interface CheckedJson<T> {
  /** What is left once the invalid parts are dropped, or null if that is nothing. */
  readonly value: T | null;
  readonly diagnostics: Diagnostic[];
  readonly locate: Locate;
  /** Finds a key of an object in one of the file's top-level lists. */
  locateIn(item: object, key: string): Span;
}

type Container = Record<string | number, unknown>;

/** A file with more invalid values is given up, as nobody typed it and saving the rest would take long. */
const MOST_DROPPED = 10_000;

const TYPE_NAMES: Record<string, string> = {
  string: 'text in double quotes',
  array: 'a list in [ ]',
  object: 'an object in { }',
  integer: 'a whole number',
  boolean: 'true or false',
};

function pathOf({ instancePath }: ErrorObject): JsonPath {
  const steps = instancePath.split('/').slice(1);
  return steps.map((step) =>
    /^\d{1,9}$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'),
  );
}

function isUnknownKey({ keyword }: ErrorObject): boolean {
  return keyword === 'additionalProperties';
}

function describeUnknownKey(error: ErrorObject, locate: Locate): Problem {
  const key: string = error.params.additionalProperty;
  const known = Object.keys(error.parentSchema?.properties ?? {}).filter((name) => name !== '$schema');
  return {
    ...locate([...pathOf(error), key], 'key'),
    message: `The key ${quoted(key)} is unknown, and is ignored.${didYouMean(key, known)}`,
    help: `The keys here are ${listed(known)}.`,
  };
}

function describeValue(error: ErrorObject, kind: string, locate: Locate): Problem {
  const { keyword, params, data } = error;
  const path = pathOf(error);
  const last = path.at(-1);
  const subject =
    last === undefined
      ? `The ${kind}`
      : typeof last === 'number'
        ? `This item of "${path.at(-2)}"`
        : quoted(last);
  const { description, examples } = error.parentSchema ?? {};
  const example = examples && `For example: ${JSON.stringify(examples[0])}`;
  const wanted = [description, example].filter(Boolean).join(' ');
  const say = (complaint: string, help?: string): Problem => ({
    ...locate(path),
    message: `${subject} ${complaint}`,
    help: help ?? (wanted || `Correct it, as schema/${kind}.schema.json describes.`),
  });
  if (keyword === 'required')
    return say(`has no "${params.missingProperty}".`, `Add "${params.missingProperty}".`);
  if (keyword === 'type') return say(`must be ${TYPE_NAMES[params.type] ?? params.type}.`);
  if (keyword === 'minLength' || keyword === 'minItems') return say('must not be empty.');
  if (keyword === 'const') return say(`must be ${params.allowedValue}.`, 'The file may need a newer wayout.');
  if (keyword === 'pattern' && example) return say(`cannot be ${quoted(String(data))}.`);
  if (keyword !== 'enum') return say(`${error.message}.`);
  const help = `Use ${listed(params.allowedValues, 'or')}.`;
  if (typeof data !== 'string') return say(`must be ${TYPE_NAMES.string}.`, help);
  return say(`cannot be ${quoted(data)}.${didYouMean(data, params.allowedValues)}`, help);
}

function describeErrors(
  text: string,
  errors: readonly ErrorObject[],
  kind: string,
  locate: Locate,
): Diagnostic[] {
  const unknownKeys = firstFew(errors.filter(isUnknownKey), (error) => describeUnknownKey(error, locate));
  const values = firstFew(
    errors.filter((error) => !isUnknownKey(error)),
    (error) => describeValue(error, kind, locate),
  );
  return [
    ...values.map((problem) => diagnose(schema, problem)),
    ...[...unknownKeys, ...findRepeatedKeys(text)].map((problem) =>
      diagnose({ ...schema, severity: 'warning' }, problem),
    ),
  ];
}

/** Removes what the errors point at. False if that would be the whole value, or too much. */
function dropInvalid(value: unknown, errors: readonly ErrorObject[]): boolean {
  if (errors.filter((error) => !isUnknownKey(error)).length > MOST_DROPPED) return false;
  const lists = new Set<unknown[]>();
  for (const error of errors) {
    const path = isUnknownKey(error) ? [...pathOf(error), error.params.additionalProperty] : pathOf(error);
    if (path.length === 0) return false;
    const parent = path
      .slice(0, -1)
      .reduce((at: Container | undefined, step) => at?.[step] as Container, value as Container);
    delete parent?.[path.at(-1)];
    if (Array.isArray(parent)) lists.add(parent);
  }
  for (const list of lists) {
    const kept = list.filter(() => true);
    kept.forEach((item, index) => (list[index] = item));
    list.length = kept.length;
  }
  return true;
}

/** Noted before any item is dropped, which would shift the rest. */
function pathsOfItems(value: unknown): Map<unknown, JsonPath> {
  const paths = new Map<unknown, JsonPath>();
  for (const [key, list] of typeof value === 'object' ? Object.entries(value ?? {}) : []) {
    if (Array.isArray(list))
      list.forEach((item, index) => item instanceof Object && paths.set(item, [key, index]));
  }
  return paths;
}

/** Reads a JSON file against its schema. One bad value costs only itself. `kind` is the schema's name. */
export function checkJson<T>(text: string, validate: ValidateFunction<T>, kind: string): CheckedJson<T> {
  const { value, slip } = parseJson(text);
  const locate = locatorOf(text);
  const itemPaths = pathsOfItems(value);
  let valid = validate(value);
  const diagnostics = slip
    ? [diagnose(invalidJson, slip)]
    : describeErrors(text, validate.errors ?? [], kind, locate);
  while (!valid && dropInvalid(value, validate.errors ?? [])) valid = validate(value);
  return {
    value: valid ? (value as T) : null,
    diagnostics,
    locate,
    locateIn: (item, key) => locate([...(itemPaths.get(item) ?? []), key]),
  };
}
