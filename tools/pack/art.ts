// Gathers what a pack says about its own art: its skin, and the pictures of its tiles.
import { dirname } from 'node:path';
import type { LevelDetails } from '../../game/level/details.ts';
import { displayPath } from '../files/paths.ts';
import { isError } from '../lint/diagnostic.ts';
import { lintFile } from '../lint/lint-file.ts';
import type { SkinPlan } from '../skin/pictures.ts';
import { readSkin } from '../skin/read.ts';
import { unreadFile, type PackFile } from './file.ts';
import type { OwnArt } from './pack.ts';
import type { LoadedSettings } from './settings.ts';

/** The first error in these files, with its place. Unlike their reports, it takes no account of rules that are off. */
export function firstFault(files: readonly (PackFile | undefined)[]): string | undefined {
  const faultOf = (file: PackFile): string[] =>
    lintFile(file)
      .filter(isError)
      .map(({ line, column, message }) => `${displayPath(file.path)}:${line}:${column}: ${message}`);
  return files.flatMap((file) => (file ? faultOf(file) : [])).at(0);
}

/** Also gives the config again, with what is wrong with its `skin`, and the skin's own file. */
export function readOwnArt(
  { settings, configFile, tiles }: LoadedSettings,
  levels: readonly LevelDetails[],
): { art?: OwnArt; configFile?: PackFile; skinFile?: PackFile } {
  const { tree, config } = settings;
  const ofTiles = tiles?.pictures?.replacements ?? [];
  if (config.skin === undefined || !configFile?.json) {
    return { art: tiles?.pictures && { plan: tiles.pictures, fault: firstFault([tiles.file]) }, configFile };
  }
  const { path, json, paths = [], refused = [] } = configFile;
  const { plan, file, ofConfig } = readSkin(tree, dirname(path), config.skin, levels, json.locate);
  // A tile's own picture counts before the skin's, in every theme.
  const taken = new Set(ofTiles.map(({ slot }) => slot.name));
  const ofSkin = plan?.replacements.filter(({ slot }) => !taken.has(slot.name)) ?? [];
  const files = [plan, tiles?.pictures].flatMap((part) => part?.files ?? []);
  const whole: SkinPlan = { ...plan, replacements: [...ofSkin, ...ofTiles], files };
  const fault = firstFault([unreadFile(path, { ...ofConfig, json }), file, tiles?.file]);
  return {
    art: { plan: whole, fault },
    configFile: {
      ...configFile,
      paths: [...paths, ...ofConfig.paths],
      refused: [...refused, ...ofConfig.refused],
    },
    skinFile: file,
  };
}
