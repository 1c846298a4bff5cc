import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIXTURES, REFERENCE_DATA } from './paths.ts';

export const wiringCases = readFileSync(join(FIXTURES, 'wiring-cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Levels known to be right, with what the desktop game makes of each. Its own four join in where they are present. */
export const correctLevels = Object.entries(
  JSON.parse(readFileSync(join(REFERENCE_DATA, 'expected-facts.json'), 'utf8')),
).map(([name, facts]) => {
  const path = join(REFERENCE_DATA, name);
  return { name, path, text: readFileSync(path, 'utf8'), facts };
});
