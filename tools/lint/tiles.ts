// What a schema cannot say about a project's own tile registry.
import { BUILT_IN_REGISTRY, createRegistry, type Tile } from '../../game/level/registry.ts';
import type { Problem } from '../../game/level/source.ts';
import { listed, quoted } from '../../game/level/words.ts';
import type { TilesFile, TileSpec } from '../../schema/generated/tiles.js';
import { diagnose, type Diagnostic } from './diagnostic.ts';
import type { Locate } from './json-syntax.ts';
import { didYouMean } from './nearest.ts';
import { schema } from './rules/file-rules.ts';

/** When extending, a tile with a built-in glyph takes that tile's place. */
export function tilesInEffect({ mode, tiles }: TilesFile): TileSpec[] {
  const all = mode === 'replace' ? tiles : [...BUILT_IN_REGISTRY.data.tiles, ...tiles];
  return [...new Map(all.map((tile) => [tile.glyph, tile])).values()];
}

function* complaintsAbout(
  spec: TileSpec,
  tile: Tile,
): Generator<[key: string, message: string, help: string]> {
  if (spec.solid !== undefined && spec.solid !== tile.solid) {
    const message = `A tile with the role "${tile.role}" is ${tile.solid ? 'always' : 'never'} solid.`;
    yield ['solid', message, 'Remove "solid", or use the role "prop", which may be either.'];
  }
  if (tile.digits === 'pair' && (spec.variants ?? 1) > 1) {
    yield ['variants', `A ${tile.role} has no variants: its digit is its pair.`, 'Remove "variants".'];
  }
  const sprites = BUILT_IN_REGISTRY.tiles.map(({ sprite }) => sprite);
  if (spec.sprite !== undefined && !sprites.includes(spec.sprite)) {
    const message = `There is no built-in sprite ${quoted(spec.sprite)}.${didYouMean(spec.sprite, sprites)}`;
    yield ['sprite', message, `Give an "image", or use ${listed(sprites, 'or')}.`];
  }
}

export function checkTiles(file: TilesFile, locate: Locate): Diagnostic[] {
  const problems: Problem[] = [];
  const { tiles } = createRegistry({
    desktop: false,
    tiles: [...file.tiles, ...BUILT_IN_REGISTRY.data.tiles],
  });
  file.tiles.forEach((spec, index) => {
    const first = file.tiles.findIndex(({ glyph }) => glyph === spec.glyph);
    if (first < index) {
      problems.push({
        ...locate(['tiles', index, 'glyph']),
        message: `The glyph ${quoted(spec.glyph)} already stands for the ${tiles[first].name}.`,
        help: 'Give each tile a glyph of its own.',
        related: [{ ...locate(['tiles', first, 'glyph']), message: 'its first use' }],
      });
    }
    for (const [key, message, help] of complaintsAbout(spec, tiles[index])) {
      problems.push({ ...locate(['tiles', index, key]), message, help });
    }
  });
  const inEffect = [...file.tiles, ...tilesInEffect(file)];
  for (const needed of ['wall', 'floor']) {
    if (inEffect.some(({ role }) => role === needed)) continue;
    const message = `No tile has the role "${needed}".`;
    problems.push({ ...locate(['tiles'], 'key'), message, help: 'A registry needs a wall and a floor.' });
  }
  return problems.map((problem) => diagnose(schema, problem));
}
