import { parseMap, unreadableMap } from '../../game/level/parse.ts';
import type { ParsedMap } from '../../game/level/source.ts';
import type { DecodedText } from '../lint/decode.ts';
import { checkMap, type LintOptions } from '../lint/lint-map.ts';
import { levelsFor } from '../lint/rule-book.ts';
import { pathFromConfig } from './ignore.ts';
import { isError, type Diagnostic } from '../lint/diagnostic.ts';
import { unproven } from '../lint/rules/dead-end.ts';
import { checkAuthorRun } from '../solve/replay-file.ts';
import type { FileReport, LevelEntry, Pack } from './pack.ts';
import { NO_TEXT } from './pack.ts';
import { readText } from '../files/tree.ts';

interface MapFile extends DecodedText {
  readonly map: ParsedMap;
}

/** Throws only if the file cannot be opened. See `map.readable` for whether it holds a map. */
export function readMap({ path, pack }: LevelEntry, content = readText(pack.tree, path)): MapFile {
  if (!content) return { ...NO_TEXT, map: unreadableMap(pack.registry, 'bytes') };
  return { ...content, map: parseMap(content.text, pack.registry) };
}

/** All that the config and the level's details decide about how its map is linted. */
export function lintOptionsOf({ path, details, pack }: LevelEntry): LintOptions {
  const { registry, config } = pack;
  const rules = config.overrides ? levelsFor(config, pathFromConfig(pack, path)) : config.rules;
  return { registry, rules, houseRules: config.houseRules, details };
}

/** A winning replay beside a map settles what the search could not. */
function withoutSettled(
  { path, pack }: LevelEntry,
  { level }: ParsedMap,
  diagnostics: Diagnostic[],
): Diagnostic[] {
  const others = diagnostics.filter(({ rule }) => rule !== unproven.name);
  const isSettled =
    others.length < diagnostics.length && checkAuthorRun(level, { path, root: pack.root })?.replay;
  return isSettled ? others : diagnostics;
}

/** `text` is the map's file, for a caller that has read it already. */
export function lintLevel(entry: LevelEntry, text?: DecodedText | null): MapFile & FileReport {
  const { path, file } = entry;
  const content = readMap(entry, text);
  const diagnostics = checkMap(content.map, content, lintOptionsOf(entry));
  return { ...content, path, file, diagnostics: withoutSettled(entry, content.map, diagnostics) };
}

/** Every file of a pack that has something wrong with it. */
export function lintPack(pack: Pack): FileReport[] {
  const maps = pack.levels.flatMap((entry) => {
    const { path, file, text, encoding, diagnostics } = lintLevel(entry);
    return diagnostics.length > 0 ? { path, file, text, encoding, diagnostics } : [];
  });
  return [...pack.reports, ...maps];
}

export function hasErrors(reports: readonly FileReport[]): boolean {
  return reports.some(({ diagnostics }) => diagnostics.some(isError));
}
