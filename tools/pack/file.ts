// Reads the JSON files of a pack, and turns what was found out about a file into its report.
import { basename } from 'node:path';
import type { ValidateFunction } from 'ajv';
import { displayPath } from '../files/paths.ts';
import { readText, type FileTree } from '../files/tree.ts';
import type { FileFacts } from '../lint/file-facts.ts';
import { readJson, type JsonReading } from '../lint/json.ts';
import { lintFile } from '../lint/lint-file.ts';
import type { RuleSettings } from '../lint/rule.ts';
import { NO_TEXT, type FileReport } from './pack.ts';

export interface PackFile extends FileFacts {
  readonly path: string;
}

export interface JsonFile<T> extends PackFile {
  readonly json: JsonReading<T>;
}

/** For facts about where a file is. Its report shows none of its text. */
export function unreadFile(path: string, facts: Partial<FileFacts>): PackFile {
  return { ...NO_TEXT, path, name: basename(path), ...facts };
}

export function readJsonFile<T>(
  tree: FileTree,
  path: string,
  validate: ValidateFunction<T>,
  kind: string,
): JsonFile<T> {
  const content = readText(tree, path);
  const json = readJson(content?.text ?? '', validate, kind);
  return { ...(content ?? NO_TEXT), path, name: basename(path), tooLarge: !content, json };
}

export function reportOn(file: PackFile, settings?: RuleSettings): FileReport {
  const { path, text, encoding } = file;
  return { path, file: displayPath(path), text, encoding, diagnostics: lintFile(file, settings) };
}
