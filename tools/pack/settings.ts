// Reads the config, and the registry that it names.
import { dirname, join } from 'node:path';
import { CONFIG_NAME } from '../../game/level/file-names.ts';
import { BUILT_IN_REGISTRY, type Registry } from '../../game/level/registry.ts';
import { validateConfig, type Config } from '../../schema/generated/config.js';
import { reasonOf, UserError } from '../files/errors.ts';
import { displayPath, foldersUpFrom } from '../files/paths.ts';
import { disk, leadsOutside, type FileTree } from '../files/tree.ts';
import type { FileFacts } from '../lint/file-facts.ts';
import { RULES } from '../lint/rules/index.ts';
import { addressFrom } from '../publish/address.ts';
import { readJsonFile, unreadFile, type PackFile } from './file.ts';
import { pathResolver } from './find-file.ts';
import type { Settings } from './pack.ts';
import { readTiles } from './tiles.ts';

export interface LoadedSettings {
  readonly settings: Settings;
  readonly configFile?: PackFile;
  readonly tilesFile?: PackFile;
  /** False when the project has tiles of its own that could not be read. */
  readonly canReadMaps: boolean;
}

/** What `build` would refuse, so that a pack that lints clean builds. */
function refusedAddress({ site }: Config): FileFacts['refused'] {
  try {
    addressFrom({}, site?.url);
    return [];
  } catch (error) {
    return [
      { at: ['site', 'url'], message: reasonOf(error), help: "Give the address of the site's first page." },
    ];
  }
}

/** The nearest config at or above a folder. */
export function findConfig(folder: string, tree: FileTree): string | undefined {
  return foldersUpFrom(folder)
    .map((above) => join(above, CONFIG_NAME))
    .find((path) => tree.stat(path));
}

/** The settings that hold in a folder. */
export function loadSettings(folder: string, tree: FileTree = disk): LoadedSettings {
  const defaults = { settings: { tree, config: {}, registry: BUILT_IN_REGISTRY }, canReadMaps: true };
  const configPath = findConfig(folder, tree);
  if (!configPath) return defaults;
  const project = dirname(configPath);
  if (leadsOutside(tree, project, configPath))
    return { ...defaults, configFile: unreadFile(configPath, { leadsOutside: true }) };

  const file = readJsonFile(tree, configPath, validateConfig, 'config');
  const config = file.json.value ?? {};
  const tiles = config.tiles === undefined ? undefined : pathResolver(tree, project)(config.tiles);
  const own = tiles?.path ? readTiles(tree, project, tiles.path) : undefined;
  return {
    settings: {
      tree,
      config,
      configPath,
      tilesPath: tiles?.path,
      registry: own?.registry ?? BUILT_IN_REGISTRY,
    },
    configFile: {
      ...file,
      paths: tiles && [{ ...tiles, locate: () => file.json.locate(['tiles']) }],
      ruleNames: { set: Object.keys(config.rules ?? {}), known: RULES.map(({ name }) => name) },
      refused: refusedAddress(config),
    },
    tilesFile: own?.file,
    canReadMaps: !tiles || own?.registry !== undefined,
  };
}

/** The tiles for a map that is about to be written: those of the first of these folders that lies under a config. */
export function registryFor(...folders: string[]): Registry {
  for (const folder of folders) {
    const { settings, canReadMaps } = loadSettings(folder);
    if (!settings.configPath) continue;
    if (canReadMaps) return settings.registry;
    throw new UserError(
      `The tiles of ${displayPath(settings.configPath)} cannot be read. Run wayout lint to see why.`,
      1,
    );
  }
  return BUILT_IN_REGISTRY;
}
