// Puts one pack together from the files that were found for it.
import { basename, parse } from 'node:path';
import { unescape } from 'node:querystring';
import { remembered } from '../../game/level/collections.ts';
import { customDetails, listedDetails, type LevelDetails } from '../../game/level/details.ts';
import { collisionKey, isReservedJson, slugOf } from '../../game/level/file-names.ts';
import { START_OF_FILE, type Span } from '../../game/level/source.ts';
import { displayPath } from '../files/paths.ts';
import type { IdClash } from '../lint/file-facts.ts';
import { levelsFor } from '../lint/rule-book.ts';
import type { RuleSettings } from '../lint/rule.ts';
import { readOwnArt } from './art.ts';
import { reportOn, unreadFile, type PackFile } from './file.ts';
import { findIdlePatterns, pathFromConfig } from './ignore.ts';
import type { LoadedManifest } from './manifest.ts';
import type { FileReport, LevelEntry, Pack } from './pack.ts';
import type { LoadedSettings } from './settings.ts';
import { findUnreadJson, sidecarReader } from './sidecars.ts';

export interface PackFiles {
  readonly root: string;
  readonly loaded: LoadedSettings;
  readonly manifest?: LoadedManifest;
  /** Whether the whole pack was asked for. Only then does it matter what else the manifest lists. */
  whole: boolean;
  /** The maps that were asked for, listed or not. */
  readonly maps: Set<string>;
  /** The JSON files in the folders that were asked for. */
  readonly json: Set<string>;
  readonly escapes: Set<string>;
}

type OnFailure = (error: unknown, path: string) => void;
type Found = Omit<LevelEntry, 'pack'>;

/** Gives a function that notes each level in turn, and returns the earlier one that has taken its id, if any. */
function idRegister(): (level: Found) => Found | undefined {
  const taken = new Map<string, Found>();
  return (level) => {
    // In an address, "a%20b" is "a b".
    const keys = [level.slug, slugOf(unescape(level.details.id))].map(collisionKey);
    const first = keys.map((key) => taken.get(key)).find(Boolean);
    if (!first) for (const key of keys) taken.set(key, level);
    return first;
  };
}

/** The listed levels and then the custom ones, with the facts about each file that has a part in them. */
function findLevels(found: PackFiles, onFailure: OnFailure): { levels: Found[]; files: PackFile[] } {
  const { root, manifest, maps, whole } = found;
  const { tree, tilesPath, skinPath } = found.loaded.settings;
  const hasOtherJob = (path: string): boolean =>
    isReservedJson(basename(path)) || [tilesPath, skinPath, manifest?.path].includes(path);
  const surroundings = { tree, root, hasOtherJob };
  const levels: Found[] = [];
  const shown = new Map<string, string>();
  const register = idRegister();
  const add = (path: string, details: LevelDetails, locate = (): Span => START_OF_FILE): IdClash[] => {
    const level = { path, file: remembered(shown, path, displayPath), details, slug: slugOf(details.id) };
    levels.push(level);
    const first = register(level);
    return first ? [{ details, first, locate }] : [];
  };

  const sidecars: PackFile[] = [];
  const files: PackFile[] = [];
  if (manifest) {
    const clashes = manifest.listed
      .filter(({ path }) => maps.has(path))
      .flatMap(({ entry, path, campaign }) =>
        add(path, listedDetails(entry, campaign), () => manifest.json.locateIn(entry, 'id')),
      );
    files.push({ ...manifest, paths: whole ? manifest.paths : [], clashes });
  }
  const listed = new Set(levels.map(({ path }) => path));
  const readSidecar = sidecarReader(surroundings);
  for (const path of [...maps].filter((map) => !listed.has(map))) {
    try {
      const { file, sidecar } = readSidecar(path);
      const clashes = add(path, customDetails(parse(path).name, sidecar));
      if (file) sidecars.push(file);
      if (clashes.length > 0) files.push(unreadFile(path, { clashes }));
    } catch (error) {
      onFailure(error, path);
    }
  }
  const escapes = [...found.escapes].map((path) => unreadFile(path, { leadsOutside: true }));
  return { levels, files: [...sidecars, ...findUnreadJson(surroundings, found), ...files, ...escapes] };
}

export function assemblePack(found: PackFiles, onFailure: OnFailure): Pack {
  const { settings, tiles, canReadMaps } = found.loaded;
  const { levels, files } = canReadMaps ? findLevels(found, onFailure) : { levels: [], files: [] };
  const { art, configFile, skinFile } = readOwnArt(
    found.loaded,
    levels.map(({ details }) => details),
  );
  // The reason why no map was read cannot be turned off.
  const rulesFor = ({ path }: PackFile): RuleSettings => ({
    levels: canReadMaps ? levelsFor(settings.config, pathFromConfig(settings, path)) : {},
    desktop: settings.registry.desktop,
  });
  const config = configFile && { ...configFile, idlePatterns: findIdlePatterns(settings, [...found.maps]) };
  const reports: FileReport[] = [config, tiles?.file, skinFile, found.loaded.aboutFile, ...files]
    .flatMap((file) => (file ? reportOn(file, rulesFor(file)) : []))
    .filter(({ diagnostics }) => diagnostics.length > 0);

  const { title = '', description = '' } = found.manifest?.json.value ?? {};
  const pack = {
    ...settings,
    root: found.root,
    title,
    description,
    art,
    reports,
    levels: [] as LevelEntry[],
  };
  pack.levels = levels.map((level) => ({ ...level, pack }));
  return pack;
}
