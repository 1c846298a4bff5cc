// Reads a project's own tile registry, and looks at its images.
import { dirname } from 'node:path';
import { FILE_LIMIT_IN_WORDS } from '../../game/level/limits.ts';
import { BUILT_IN_REGISTRY, createRegistry, type Registry } from '../../game/level/registry.ts';
import { plural } from '../../game/level/words.ts';
import { validateTilesFile, type TilesFile, type TileSpec } from '../../schema/generated/tiles.js';
import { readBytes, type FileTree } from '../files/tree.ts';
import { isError } from '../lint/diagnostic.ts';
import { lintFile } from '../lint/lint-file.ts';
import { readJsonFile, type PackFile } from './file.ts';
import { pathResolver } from './find-file.ts';

const MAX_HEIGHT = 512;

const PNG_SIGNATURE = '\x89PNG';
/** A PNG's header has its size at a fixed place, so `lint` need not load an image library. */
const [WIDTH_AT, HEIGHT_AT, SIZE_END] = [16, 20, 24];
const LAST_CHUNK = 'IEND';

export const DAMAGED_IMAGE = 'is damaged. Save it again as a PNG.';

/** Why a file cannot be a tile's image, as the end of a sentence about it. */
export function imageFault(tree: FileTree, path: string, variants: number): string | undefined {
  const content = readBytes(tree, path);
  if (!content) return `is larger than ${FILE_LIMIT_IN_WORDS}.`;
  const bytes = Buffer.from(content);
  if (bytes.toString('latin1', 0, PNG_SIGNATURE.length) !== PNG_SIGNATURE) return 'is not a PNG.';
  const isWhole = bytes.subarray(0, WIDTH_AT).includes('IHDR') && bytes.includes(LAST_CHUNK, SIZE_END);
  if (!isWhole) return DAMAGED_IMAGE;
  const [width, height] = [bytes.readUInt32BE(WIDTH_AT), bytes.readUInt32BE(HEIGHT_AT)];
  if (height > MAX_HEIGHT) return `is ${height} pixels high; the limit is ${MAX_HEIGHT}.`;
  if (width === height * variants) return undefined;
  const wanted = `${plural(variants, 'square picture')} would be ${height * variants}×${height}`;
  return `is ${width}×${height} pixels, but ${wanted}. A tile's variants stand side by side.`;
}

/** When extending, a tile with a built-in glyph takes that tile's place. */
function tilesInEffect({ mode, tiles }: TilesFile): TileSpec[] {
  const all = mode === 'replace' ? tiles : [...BUILT_IN_REGISTRY.data.tiles, ...tiles];
  return [...new Map(all.map((tile) => [tile.glyph, tile])).values()];
}

/** With an error in what the tiles mean there is no registry, as maps would be misread. Images must lie in `root`. */
export function readTiles(
  tree: FileTree,
  root: string,
  path: string,
): { file: PackFile; registry?: Registry } {
  const read = readJsonFile(tree, path, validateTilesFile, 'tiles');
  const { value, locateIn } = read.json;
  if (!value || lintFile(read).some(isError)) return { file: read };

  const resolvePath = pathResolver(tree, root, dirname(path));
  const images = value.tiles.flatMap((tile, index) =>
    tile.image === undefined
      ? []
      : { ...resolvePath(tile.image), tile, index, locate: () => locateIn(tile, 'image') },
  );
  const inEffect = tilesInEffect(value);
  const file = { ...read, paths: images, tiles: { own: value.tiles, inEffect } };
  if (lintFile(file).some(isError)) return { file };

  const refused = images.flatMap(({ tile, index, path: image }) => {
    const fault = image && imageFault(tree, image, tile.variants ?? 1);
    const help = 'Use a PNG with one square picture for each variant.';
    return fault ? { at: ['tiles', index, 'image'], message: `This image ${fault}`, help } : [];
  });
  return { file: { ...file, refused }, registry: createRegistry({ desktop: false, tiles: inEffect }) };
}
