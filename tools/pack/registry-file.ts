import { dirname } from 'node:path';
import { createRegistry, type Registry } from '../../game/level/registry.ts';
import { validateTilesFile, type TilesFile } from '../../schema/generated/tiles.js';
import { diagnose, isError } from '../lint/diagnostic.ts';
import { schema } from '../lint/rules/file-rules.ts';
import { checkTiles, tilesInEffect } from '../lint/tiles.ts';
import { readJsonFile, type JsonFile } from './json-file.ts';
import { describeFaults, pathResolver } from './listed-path.ts';
import { imageFault } from './tile-image.ts';

/** Reads a project's own tiles. With an error in what they mean there is no registry, as maps would be misread. */
export function readRegistryFile(
  projectFolder: string,
  path: string,
): { file: JsonFile<TilesFile>; registry?: Registry } {
  const file = readJsonFile(path, validateTilesFile, 'tiles');
  if (!file.value || file.diagnostics.some(isError)) return { file };
  const resolvePath = pathResolver(projectFolder, dirname(path));
  const images = file.value.tiles.flatMap((tile) =>
    tile.image === undefined
      ? []
      : { tile, locate: () => file.locateIn(tile, 'image'), ...resolvePath(tile.image) },
  );
  const faults = images.flatMap(({ fault, locate }) => (fault ? { fault, locate } : []));
  file.diagnostics.push(...checkTiles(file.value, file.locate), ...describeFaults(faults));
  if (file.diagnostics.some(isError)) return { file };

  for (const { tile, path: image, locate } of images) {
    const fault = image && imageFault(image, tile.variants ?? 1);
    const help = 'Use a PNG with one square picture for each variant.';
    if (fault) file.diagnostics.push(diagnose(schema, { ...locate(), message: `This image ${fault}`, help }));
  }
  return { file, registry: createRegistry({ desktop: false, tiles: tilesInEffect(file.value) }) };
}
