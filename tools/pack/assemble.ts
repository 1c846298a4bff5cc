// Puts one pack together from the files that were found for it.
import { basename, dirname, join, parse } from 'node:path';
import { customDetails, listedDetails, type LevelDetails } from '../../game/level/details.ts';
import type { ManifestLevel } from '../../schema/generated/manifest.js';
import { validateSidecar } from '../../schema/generated/sidecar.js';
import { inReadingOrder, withLevels, type Diagnostic } from '../lint/diagnostic.ts';
import { checkEncoding } from '../lint/rules/desktop-encoding.ts';
import { describeClashes, findClashes } from './duplicate-ids.ts';
import { readJsonFile } from './json-file.ts';
import { caseFinder, leadsOutside } from './listed-path.ts';
import type { LoadedManifest } from './manifest.ts';
import type { FileReport, LevelEntry, Pack } from './pack.ts';
import { displayPath, relativePath } from '../files/paths.ts';
import { isReservedJson, slugOf } from '../../game/level/file-names.ts';
import { reportEscape, reportOnPath } from './path-report.ts';
import type { LoadedSettings } from './settings.ts';
import { checkLetterCase, reportUnreadJson } from './unread-json.ts';

export interface PackFiles {
  readonly root: string;
  readonly loaded: LoadedSettings;
  readonly manifest?: LoadedManifest;
  /** The maps that were asked for, listed or not. */
  readonly maps: Set<string>;
  /** The JSON files in the folders that were asked for. */
  readonly json: Set<string>;
  readonly escapes: Set<string>;
}

function hasOtherJob(path: string, { loaded, manifest }: PackFiles): boolean {
  return isReservedJson(basename(path)) || [loaded.settings.tilesPath, manifest?.file.path].includes(path);
}

export function assemblePack(files: PackFiles, onFailure: (error: unknown, path: string) => void): Pack {
  const { root, loaded, manifest, maps } = files;
  const levels: LevelEntry[] = [];
  const reports: FileReport[] = [];
  const { title = '', description = '' } = manifest?.file.value ?? {};
  const pack: Pack = { ...loaded.settings, root, title, description, levels, reports };

  const report = (file: FileReport, more: Diagnostic[] = []): void => {
    const diagnostics = inReadingOrder(withLevels([...file.diagnostics, ...more], pack.config.rules));
    const { path, text, encoding } = file;
    if (diagnostics.length > 0) reports.push({ path, file: file.file, text, encoding, diagnostics });
  };
  const encodingOf = (file: FileReport): Diagnostic[] => (pack.registry.desktop ? checkEncoding(file) : []);
  const addLevel = (path: string, details: LevelDetails): LevelEntry => {
    const level = { path, file: displayPath(path), details, slug: slugOf(details.id), pack };
    levels.push(level);
    return level;
  };
  const find = caseFinder(root);
  const addCustom = (path: string): void => {
    const wanted = join(dirname(path), `${parse(path).name}.json`);
    const found = find(relativePath(root, wanted).split('/'));
    const sidecarPath = found && !hasOtherJob(found, files) ? found : undefined;
    const escapes = sidecarPath && leadsOutside(root, sidecarPath);
    if (escapes) report(reportEscape(sidecarPath));
    const sidecar =
      sidecarPath && !escapes ? readJsonFile(sidecarPath, validateSidecar, 'sidecar') : undefined;
    if (sidecar)
      report(sidecar, [...encodingOf(sidecar), ...checkLetterCase(sidecar.path, basename(wanted))]);
    addLevel(path, customDetails(parse(path).name, sidecar?.value ?? {}));
  };

  for (const file of loaded.reports) report(file);
  if (!loaded.canReadMaps) return pack;

  const entries = new Map<LevelEntry, ManifestLevel>();
  const unlisted = new Set(maps);
  for (const { entry, path } of manifest?.listed ?? []) {
    if (maps.has(path)) entries.set(addLevel(path, listedDetails(entry)), entry);
    unlisted.delete(path);
  }
  for (const path of unlisted) {
    try {
      addCustom(path);
    } catch (error) {
      onFailure(error, path);
    }
  }

  const spare = [...files.json].filter((path) => !hasOtherJob(path, files));
  for (const file of reportUnreadJson(spare, maps, manifest)) report(file);

  const clashes = findClashes(levels);
  if (manifest) {
    const listed = clashes.filter(({ level }) => entries.has(level));
    const duplicates = describeClashes(listed, (level) => manifest.file.locateIn(entries.get(level)!, 'id'));
    report(manifest.file, [...encodingOf(manifest.file), ...duplicates]);
  }
  for (const clash of clashes) {
    if (!entries.has(clash.level)) report(reportOnPath(clash.level.path, describeClashes([clash])));
  }
  for (const path of files.escapes) report(reportEscape(path));
  return pack;
}
