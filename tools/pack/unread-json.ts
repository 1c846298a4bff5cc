// JSON files that were meant for a pack but that nothing reads, which would otherwise cost a theme or a campaign in silence.
import { existsSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { listedDetails, unmetKeys } from '../../game/level/details.ts';
import { START_OF_FILE } from '../../game/level/source.ts';
import { listed, quoted } from '../../game/level/words.ts';
import type { ManifestLevel } from '../../schema/generated/manifest.js';
import { validateSidecar } from '../../schema/generated/sidecar.js';
import { diagnose, type Diagnostic } from '../lint/diagnostic.ts';
import { missingFile, schema } from '../lint/rules/file-rules.ts';
import { readJsonFile } from './json-file.ts';
import { speaksOfLevels, type LoadedManifest } from './manifest.ts';
import type { FileReport } from './pack.ts';
import { MANIFEST_NAME, collisionKey, JSON_EXTENSION } from '../../game/level/file-names.ts';
import { reportOnPath } from './path-report.ts';

/** A path without its extension, equal for a map and its sidecar. */
function stemKey(path: string): string {
  const { dir, name } = parse(path);
  return `${dir}/${collisionKey(name)}`;
}

/** Windows and macOS would find a file in any letter case, and Linux would not. */
export function checkLetterCase(path: string, name: string): Diagnostic[] {
  if (basename(path).normalize() === name.normalize()) return [];
  const message = `This file's name differs from ${quoted(name)} in letter case, so it is not found on Linux.`;
  return [diagnose(missingFile, { ...START_OF_FILE, message, help: `Rename it to ${quoted(name)}.` })];
}

/** `entry` is that of the map with this file's name, if there is such a map. */
function reportSidecar(path: string, entry?: ManifestLevel): FileReport[] {
  const file = readJsonFile(path, validateSidecar, 'sidecar');
  const keys = unmetKeys(file.value ?? {}, entry && listedDetails(entry));
  // Any other program's JSON may lie among the maps.
  if (keys.length === 0 || (!entry && file.diagnostics.length > 0)) return [];
  const diagnostic = entry
    ? diagnose(
        { ...schema, severity: 'warning' },
        {
          ...file.locate([keys[0]], 'key'),
          message: 'The manifest lists this level, so its sidecar is ignored.',
          help: `Move its ${listed(keys)} to the entry ${quoted(entry.id)}, and delete this file.`,
        },
      )
    : diagnose(
        { ...missingFile, severity: 'warning' },
        {
          ...START_OF_FILE,
          message: `There is no map ${quoted(`${parse(path).name}.txt`)}, so this sidecar is ignored.`,
          help: "Give it its map's name, with .json in place of .txt, or delete it.",
        },
      );
  return [{ ...file, diagnostics: [diagnostic] }];
}

/** `paths` are the JSON files without another job, and `maps` all the maps that were found with them. */
export function reportUnreadJson(
  paths: readonly string[],
  maps: ReadonlySet<string>,
  manifest?: LoadedManifest,
): FileReport[] {
  const entries = new Map(manifest?.listed.map(({ path, entry }) => [stemKey(path), entry]));
  const stems = new Set([...maps].map(stemKey));
  const folders = new Set([...maps].map(dirname));
  const check = (path: string): FileReport | FileReport[] => {
    const entry = entries.get(stemKey(path));
    if (entry) return reportSidecar(path, entry);
    if (stems.has(stemKey(path))) return [];
    if (collisionKey(basename(path)) === MANIFEST_NAME && speaksOfLevels(path))
      return reportOnPath(path, checkLetterCase(path, MANIFEST_NAME));
    // A sidecar whose map is ignored is no orphan.
    const isOrphan = folders.has(dirname(path)) && !existsSync(path.replace(JSON_EXTENSION, '.txt'));
    return isOrphan ? reportSidecar(path) : [];
  };
  return paths.flatMap((path) => {
    try {
      return check(path);
    } catch {
      // The pack does not need a file that cannot be opened.
      return [];
    }
  });
}
