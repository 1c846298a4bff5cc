import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUILT_IN_REGISTRY, type Registry } from '../../game/level/registry.ts';
import { firstFew } from '../../game/level/source.ts';
import { quoted } from '../../game/level/words.ts';
import { validateConfig, type Config } from '../../schema/generated/config.js';
import { diagnose, type Diagnostic } from '../lint/diagnostic.ts';
import { didYouMean } from '../lint/nearest.ts';
import { schema } from '../lint/rules/file-rules.ts';
import { RULES } from '../lint/rules/index.ts';
import { readJsonFile, type JsonFile } from './json-file.ts';
import { describeFaults, leadsOutside, pathResolver } from './listed-path.ts';
import type { FileReport, Settings } from './pack.ts';
import { UserError } from '../files/errors.ts';
import { CONFIG_NAME } from '../../game/level/file-names.ts';
import { displayPath, foldersUpFrom, isInside, relativePath } from '../files/paths.ts';
import { reportEscape } from './path-report.ts';
import { readRegistryFile } from './registry-file.ts';

export interface LoadedSettings {
  readonly settings: Settings;
  readonly reports: readonly FileReport[];
  /** False when the project has tiles of its own that could not be read. */
  readonly canReadMaps: boolean;
}

const DEFAULT_SETTINGS: Settings = { config: {}, registry: BUILT_IN_REGISTRY };

function checkRuleNames({ value, locate }: JsonFile<Config>): Diagnostic[] {
  const names = RULES.map(({ name }) => name);
  const unknown = Object.keys(value?.rules ?? {}).filter((name) => !names.includes(name));
  return firstFew(unknown, (name) => {
    const message = `There is no rule ${quoted(name)}.${didYouMean(name, names)}`;
    const help = '"wayout rules" lists them.';
    return diagnose({ ...schema, severity: 'warning' }, { ...locate(['rules', name], 'key'), message, help });
  });
}

/** Reads the nearest config at or above a folder, and the registry that it names. */
export function loadSettings(folder: string): LoadedSettings {
  const configPath = foldersUpFrom(folder)
    .map((above) => join(above, CONFIG_NAME))
    .find(existsSync);
  if (!configPath) return { settings: DEFAULT_SETTINGS, reports: [], canReadMaps: true };

  if (leadsOutside(dirname(configPath), configPath)) {
    return { settings: DEFAULT_SETTINGS, reports: [reportEscape(configPath)], canReadMaps: true };
  }

  const file = readJsonFile(configPath, validateConfig, 'config');
  file.diagnostics.push(...checkRuleNames(file));
  const settings = { config: file.value ?? {}, configPath, registry: BUILT_IN_REGISTRY };
  if (settings.config.tiles === undefined) return { settings, reports: [file], canReadMaps: true };

  const { path: tilesPath, fault } = pathResolver(dirname(configPath))(settings.config.tiles);
  if (fault) file.diagnostics.push(...describeFaults([{ fault, locate: () => file.locate(['tiles']) }]));
  if (!tilesPath) return { settings, reports: [file], canReadMaps: false };
  const { file: tilesFile, registry } = readRegistryFile(dirname(configPath), tilesPath);
  return {
    settings: { ...settings, tilesPath, registry: registry ?? BUILT_IN_REGISTRY },
    reports: [file, tilesFile],
    canReadMaps: registry !== undefined,
  };
}

/** Before a bracket, a backslash is a glob's escape. */
const WINDOWS_SEPARATOR = /\\(?![[\](){}])/g;

/** Whether the config ignores a path, or a folder that it lies in. */
export async function ignoreTest({ config, configPath = '' }: Settings): Promise<(path: string) => boolean> {
  const patterns = (config.ignore ?? [])
    .map((pattern) => pattern.replace(WINDOWS_SEPARATOR, '/').replace(/^\.?\/|\/$/g, ''))
    .filter(Boolean);
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const matches = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true, nonegate: true },
  );
  const folder = dirname(configPath);
  return (path) => isInside(folder, path) && matches(relativePath(folder, path));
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
