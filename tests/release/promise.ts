import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';

/** Sentences are for people, and the bot may find a better run, so only the type of these is promised. */
const FREE_TO_CHANGE =
  /^(message|help|parTicks|difficulty|difficultyScore|score|name|attempts|damage|dangerTicks|(map|preview|thumbnail|wiring|solution|play)Url)$/;

/** A pattern for `toMatchObject`: every released field is there with its value, and more may be added. */
export function asReleased(value, alsoFree: string[] = [], key = '') {
  // A solution now follows the shortest route, which is a corrected result. It may go in a better order, and fire a
  // trigger that opens a shortcut, but it keeps every released step and still ends at the exit.
  if (key === 'steps' && value.length > 0)
    return expect.toSatisfy(
      (steps) =>
        Array.isArray(steps) &&
        isDeepStrictEqual(steps.at(-1), value.at(-1)) &&
        value.every((released) => steps.some((step) => isDeepStrictEqual(step, released))),
    );
  if (Array.isArray(value)) return value.map((item) => asReleased(item, alsoFree));
  if (value === null) return null;
  if (typeof value === 'object')
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, asReleased(item, alsoFree, name)]),
    );
  return FREE_TO_CHANGE.test(key) || alsoFree.includes(key) ? expect.any(value.constructor) : value;
}
