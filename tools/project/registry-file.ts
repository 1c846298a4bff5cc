import { dirname } from 'node:path';
import { createRegistry, type Registry } from '../../game/level/registry.ts';
import { validateTilesFile, type TilesFile } from '../../schema/generated/tiles.js';
import { isError } from '../lint/diagnostic.ts';
import { checkTiles, tilesInEffect } from '../lint/tiles.ts';
import { readJsonFile, type JsonFile } from './json-file.ts';
import { describeFaults, pathResolver } from './listed-path.ts';

/** Reads a project's own tiles. With any error in them there is no registry, as maps would be misread. */
export function readRegistryFile(
  projectFolder: string,
  path: string,
): { file: JsonFile<TilesFile>; registry?: Registry } {
  const file = readJsonFile(path, validateTilesFile, 'tiles');
  if (!file.value || file.diagnostics.some(isError)) return { file };
  const resolvePath = pathResolver(projectFolder, dirname(path));
  const faults = file.value.tiles.flatMap((tile) => {
    const fault = tile.image === undefined ? undefined : resolvePath(tile.image).fault;
    return fault ? { fault, locate: () => file.locateIn(tile, 'image') } : [];
  });
  file.diagnostics.push(...checkTiles(file.value, file.locate), ...describeFaults(faults));
  if (file.diagnostics.some(isError)) return { file };
  return { file, registry: createRegistry({ desktop: false, tiles: tilesInEffect(file.value) }) };
}
