// Reads a project's own tile registry, and looks at its images.
import { dirname } from 'node:path';
import { distinctBy } from '../../game/level/collections.ts';
import { BUILT_IN_REGISTRY, createRegistry, type Registry } from '../../game/level/registry.ts';
import { validateTilesFile, type TilesFile, type TileSpec } from '../../schema/generated/tiles.js';
import { type FileTree } from '../files/tree.ts';
import { isError } from '../lint/diagnostic.ts';
import { lintFile } from '../lint/lint-file.ts';
import { readJsonFile, type PackFile } from './file.ts';
import { PictureReader, type SkinPlan } from '../skin/pictures.ts';
import { tilePictures } from '../skin/tile-pictures.ts';

export interface LoadedTiles {
  readonly file: PackFile;
  readonly registry?: Registry;
  readonly pictures?: SkinPlan;
}

/** When extending, a tile with a built-in glyph takes that tile's place. */
function tilesInEffect({ mode, tiles }: TilesFile): TileSpec[] {
  const all = mode === 'replace' ? tiles : [...BUILT_IN_REGISTRY.data.tiles, ...tiles];
  return distinctBy(all, ({ glyph }) => glyph);
}

/** With an error in what the tiles mean there is no registry, as maps would be misread. Images must lie in `root`. */
export function readTiles(tree: FileTree, root: string, path: string): LoadedTiles {
  const read = readJsonFile(tree, path, validateTilesFile, 'tiles');
  const { value, locate } = read.json;
  if (!value || lintFile(read).some(isError)) return { file: read };

  const inEffect = tilesInEffect(value);
  const meant = { ...read, tiles: { own: value.tiles, inEffect } };
  if (lintFile(meant).some(isError)) return { file: meant };

  const registry = createRegistry({ desktop: false, tiles: inEffect });
  const reader = new PictureReader(tree, root, dirname(path));
  const replacements = tilePictures(registry, reader, ({ index }) => [
    'tiles',
    value.tiles.indexOf(inEffect[index]),
  ]);
  const pictures = reader.files.size > 0 ? { replacements, files: [...reader.files] } : undefined;
  const found = { ...meant, paths: reader.pathsIn(locate) };
  if (lintFile(found).some(isError)) return { file: found, pictures };
  return { file: { ...found, refused: reader.faults }, registry, pictures };
}
