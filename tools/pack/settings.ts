// Reads the config, and the registry that it names.
import { dirname, join, resolve } from 'node:path';
import { CONFIG_NAME, DEFAULT_PACK } from '../../game/level/file-names.ts';
import {
  BUILT_IN_REGISTRY,
  PUZZLE_REGISTRY,
  PUZZLE_TILES,
  type Registry,
} from '../../game/level/registry.ts';
import { validateConfig, type Config } from '../../schema/generated/config.js';
import { UserError } from '../files/errors.ts';
import { displayPath, foldersUpFrom } from '../files/paths.ts';
import { disk, leadsOutside, type FileTree } from '../files/tree.ts';
import type { FileFacts } from '../lint/file-facts.ts';
import { checkHouseRules } from '../lint/house/mistakes.ts';
import { RULES } from '../lint/rules/index.ts';
import { readBranding } from './branding.ts';
import { readJsonFile, unreadFile, type PackFile } from './file.ts';
import { pathResolver, type Resolved } from './find-file.ts';
import type { Settings } from './pack.ts';
import { readTiles, type LoadedTiles } from './tiles.ts';

export interface LoadedSettings {
  readonly settings: Settings;
  readonly configFile?: PackFile;
  readonly aboutFile?: PackFile;
  readonly tiles?: LoadedTiles;
  /** Where the config's `pack` leads. */
  readonly pack?: Resolved;
  /** False when the project has tiles of its own that could not be read. */
  readonly canReadMaps: boolean;
}

function ruleNamesIn({ rules = {}, overrides = [], houseRules = {} }: Config): FileFacts['ruleNames'] {
  const overridden = overrides.flatMap((override, index) =>
    Object.keys(override.rules).map((name) => ['overrides', index, 'rules', name]),
  );
  return {
    set: [...Object.keys(rules).map((name) => ['rules', name]), ...overridden],
    known: [...RULES.map(({ name }) => name), ...Object.keys(houseRules)],
  };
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
  const hasPuzzleTiles = config.tiles === PUZZLE_TILES;
  const tiles =
    config.tiles === undefined || hasPuzzleTiles ? undefined : pathResolver(tree, project)(config.tiles);
  const pack =
    config.pack === undefined ? undefined : pathResolver(tree, project, project, 'folder')(config.pack);
  const own = tiles?.path ? readTiles(tree, project, tiles.path) : undefined;
  const registry = own?.registry ?? (hasPuzzleTiles ? PUZZLE_REGISTRY : BUILT_IN_REGISTRY);
  const canReadMaps = !tiles || own?.registry !== undefined;
  const house = canReadMaps ? checkHouseRules(file.json, registry) : { sound: {}, mistakes: [] };
  const site = readBranding(tree, project, config.site ?? {}, file.json.locate);
  return {
    settings: {
      branding: site.branding,
      tree,
      config: config.houseRules ? { ...config, houseRules: house.sound } : config,
      configPath,
      tilesPath: tiles?.path,
      skinPath: config.skin && pathResolver(tree, project)(config.skin).path,
      registry,
    },
    configFile: {
      ...file,
      paths: [
        ...Object.entries({ tiles, pack }).flatMap(([key, path]) =>
          path ? { ...path, locate: () => file.json.locate([key]) } : [],
        ),
        ...site.paths,
      ],
      ruleNames: ruleNamesIn(config),
      refused: [...(site.refused ?? []), ...house.mistakes],
    },
    pack,
    aboutFile: site.aboutFile,
    tiles: own,
    canReadMaps,
  };
}

/** The folder that the nearest config's `pack` names, which need not exist yet. */
export function configuredPack(folder: string, tree: FileTree = disk): string | undefined {
  const { pack, settings } = loadSettings(folder, tree);
  const { configPath = '' } = settings;
  if (pack?.is === 'outside' || pack?.is === 'link-to-outside')
    throw new UserError(
      `The "pack" of ${displayPath(configPath)} must be a relative path inside its folder.`,
    );
  return pack && (pack.path ?? resolve(configPath, '..', pack.typed.replaceAll('\\', '/')));
}

/** What a command works on when it is given no path, as messages show it. */
export function defaultPack(folder = resolve(), tree: FileTree = disk): string {
  return displayPath(configuredPack(folder, tree) ?? join(folder, DEFAULT_PACK));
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
