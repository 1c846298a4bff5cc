// Reads a JSON file against its schema. It notes what is wrong, and the rules put that into words.
import type { ErrorObject, ValidateFunction } from 'ajv';
import type { Problem, Span } from '../../game/level/source.ts';
import { hasMoreTokens, locatorOf, parseJson, type JsonPath, type Locate } from './json-syntax.ts';

export interface JsonReading<T = unknown> {
  /** The schema's name. */
  readonly kind: string;
  /** What is left once the invalid parts are dropped, or null if that is nothing. */
  readonly value: T | null;
  /** Past `MAX_JSON_TOKENS`, and so not read. */
  readonly tooLarge: boolean;
  /** The first place where the text is not JSON. */
  readonly slip?: Problem;
  readonly errors: readonly ErrorObject[];
  /** The offset of each escape that is half of a character. */
  readonly halves: readonly number[];
  readonly locate: Locate;
  /** Finds a key of an object in one of the file's top-level lists, or in a list of such an object. */
  locateIn(item: object, key: string): Span;
}

type Container = Record<string | number, unknown>;

/** Room for about 100,000 levels. Each token can cost hundreds of bytes in errors, so the limit on bytes is not enough. */
export const MAX_JSON_TOKENS = 1_000_000;

/** A file with more invalid values is given up, as nobody typed it and saving the rest would take long. */
const MOST_DROPPED = 10_000;

/** A whole surrogate pair, half of one, or any other escape. */
const ESCAPE = /\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f][\da-f]{2})|\\./gi;

export function pathOf({ instancePath }: ErrorObject): JsonPath {
  const steps = instancePath.split('/').slice(1);
  return steps.map((step) =>
    /^\d{1,9}$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'),
  );
}

export function isUnknownKey({ keyword }: ErrorObject): boolean {
  return keyword === 'additionalProperties';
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
  const note = (holder: unknown, path: JsonPath, depth: number): void => {
    for (const [key, list] of typeof holder === 'object' ? Object.entries(holder ?? {}) : []) {
      if (!Array.isArray(list)) continue;
      list.forEach((item, index) => {
        if (!(item instanceof Object)) return;
        paths.set(item, [...path, key, index]);
        if (depth > 1) note(item, [...path, key, index], depth - 1);
      });
    }
  };
  note(value, [], 2);
  return paths;
}

/** One bad value costs only itself. `kind` is the schema's name. */
export function readJson<T>(text: string, validate: ValidateFunction<T>, kind: string): JsonReading<T> {
  const tooLarge = hasMoreTokens(text, MAX_JSON_TOKENS);
  const halves: number[] = [];
  // No URL or file name can hold half a character, so U+FFFD takes its place. Offsets stay as they are.
  const whole = (tooLarge ? '' : text).replace(ESCAPE, (escape, half: string | undefined, offset: number) => {
    if (half) halves.push(offset);
    return half ? '\\ufffd' : escape;
  });
  const { value, slip } = parseJson(whole);
  const locate = locatorOf(whole);
  const itemPaths = pathsOfItems(value);
  let valid = validate(value);
  const errors = slip ? [] : (validate.errors ?? []);
  while (!valid && dropInvalid(value, validate.errors ?? [])) valid = validate(value);
  const locateIn = (item: object, key: string): Span => locate([...(itemPaths.get(item) ?? []), key]);
  return { kind, value: valid ? (value as T) : null, tooLarge, slip, errors, halves, locate, locateIn };
}
