import type { ValidateFunction } from 'ajv';
import { diagnose } from '../lint/diagnostic.ts';
import { checkJson, type CheckedJson } from '../lint/json.ts';
import type { FileReport } from './pack.ts';
import { displayPath } from '../files/paths.ts';
import { NO_TEXT } from './pack.ts';
import { disk, readText } from '../files/tree.ts';
import { FILE_TOO_LARGE, tooLarge } from '../lint/rules/too-large.ts';

/** Later checks add to its `diagnostics`. */
export type JsonFile<T> = CheckedJson<T> & Omit<FileReport, 'diagnostics'>;

export function readJsonFile<T>(path: string, validate: ValidateFunction<T>, kind: string): JsonFile<T> {
  const content = readText(disk, path);
  const { text, encoding } = content ?? NO_TEXT;
  const file = { ...checkJson(text, validate, kind), path, file: displayPath(path), text, encoding };
  return content ? file : { ...file, diagnostics: [diagnose(tooLarge, FILE_TOO_LARGE)] };
}
