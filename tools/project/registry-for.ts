import { BUILT_IN_REGISTRY, type Registry } from '../../game/level/registry.ts';
import { UserError } from './errors.ts';
import { displayPath } from './paths.ts';
import { loadSettings } from './settings.ts';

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
