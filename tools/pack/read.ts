import { parseMap, unreadableMap } from '../../game/level/parse.ts';
import type { ParsedMap } from '../../game/level/source.ts';
import type { DecodedText } from '../lint/decode.ts';
import { isError } from '../lint/diagnostic.ts';
import { checkMap } from '../lint/lint-map.ts';
import type { FileReport, LevelEntry, Pack } from './pack.ts';
import { NO_TEXT } from './pack.ts';
import { readText } from '../files/tree.ts';

export interface MapFile extends DecodedText {
  readonly map: ParsedMap;
}

/** Throws only if the file cannot be opened. See `map.readable` for whether it holds a map. */
export function readMap({ path, pack }: LevelEntry): MapFile {
  const content = readText(pack.tree, path);
  if (!content) return { ...NO_TEXT, map: unreadableMap(pack.registry, 'bytes') };
  return { ...content, map: parseMap(content.text, pack.registry) };
}

export function lintLevel(entry: LevelEntry): MapFile & FileReport {
  const { path, file, pack } = entry;
  const content = readMap(entry);
  return { ...content, path, file, diagnostics: checkMap(content.map, content, pack.config.rules) };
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
