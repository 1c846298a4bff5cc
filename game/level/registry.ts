import builtInTiles from '../../schema/tiles.json' with { type: 'json' };
import puzzleTiles from '../../schema/puzzle-tiles.json' with { type: 'json' };
import type { TileSpec } from '../../schema/generated/tiles.js';
import rules from '../mechanics/generated/rules.ts';
import { merged } from '../mechanics/list.ts';
import type { RoleRules } from '../mechanics/rules.ts';
import { remembered } from './collections.ts';
import type { Registry, RegistryData, Role, Tile } from './tile.ts';

export type { PaletteGroup, Registry, RegistryData, Role, Tile } from './tile.ts';

const DECLARED = merged(Object.values(rules));

/** The rules of each role, from its mechanic. */
export const ROLES: Record<Role, RoleRules> = DECLARED;

export type RoleWith<Rule extends keyof RoleRules> = {
  [Name in Role]: Rule extends keyof (typeof DECLARED)[Name] ? Name : never;
}[Role];

const rolesByRule = new Map<string, string[]>();

export function rolesWith<Rule extends keyof RoleRules>(rule: Rule): readonly RoleWith<Rule>[] {
  const find = (): string[] => Object.keys(ROLES).filter((role) => rule in ROLES[role as Role]);
  return remembered(rolesByRule, rule, find) as RoleWith<Rule>[];
}

export const MAX_PAIR = 9;

/** The order in which pair numbers are handed out. The desktop editor cannot write 1, so it comes last. */
export const PAIR_ORDER: readonly number[] = Array.from(
  { length: MAX_PAIR },
  (_, index) => ((index + 1) % MAX_PAIR) + 1,
);

export function isTrigger(role: Role): role is RoleWith<'firedFrom'> {
  return 'firedFrom' in ROLES[role];
}

function tileFromSpec(spec: TileSpec, index: number, literal: boolean): Tile {
  const { glyph, role, on, direction, image, rect } = spec;
  const { solid } = ROLES[role];
  const { group, paired } = ROLES[on ?? role];
  return {
    index,
    glyph,
    role,
    on,
    direction,
    image,
    rect,
    name: spec.name ?? role,
    group,
    solid: solid === 'optional' ? spec.solid === true : solid,
    digits: literal ? 'none' : paired ? 'pair' : spec.variants ? 'variant' : 'none',
    variants: paired ? 1 : (spec.variants ?? 1),
    sprite: spec.sprite ?? role,
    description: spec.description ?? '',
  };
}

const OUTSIDE: TileSpec = { glyph: ' ', role: 'wall', name: 'outside' };

export function createRegistry(data: RegistryData): Registry {
  const literal = data.tiles.some(({ glyph }) => /^[ \d]$/.test(glyph));
  const tiles = data.tiles.map((spec, index) => tileFromSpec(spec, index, literal));
  const space = tiles.find(({ glyph }) => glyph === ' ');
  const outside = space && !space.solid ? tileFromSpec(OUTSIDE, tiles.length, literal) : undefined;
  const all = outside ? [...tiles, outside] : tiles;
  const withRole = (role: string): Tile[] => all.filter((tile) => tile.role === role || tile.on === role);
  const firstWith = (role: Role): Tile => {
    const tile = tiles.find((candidate) => candidate.role === role);
    if (!tile) throw new Error(`A tile registry needs a tile with the role "${role}".`);
    return tile;
  };
  return {
    data,
    desktop: data.desktop,
    tiles: all,
    literal,
    space,
    outside,
    byGlyph: new Map(tiles.map((tile) => [tile.glyph, tile])),
    byRole: Object.fromEntries(Object.keys(ROLES).map((role) => [role, withRole(role)])) as Record<
      Role,
      Tile[]
    >,
    wall: firstWith('wall'),
    floor: firstWith('floor'),
  };
}

/** The tiles of The Way Out. */
export const BUILT_IN_REGISTRY: Registry = createRegistry({
  desktop: true,
  tiles: builtInTiles.tiles as TileSpec[],
});

/** What a config's `tiles` says to get `PUZZLE_REGISTRY`. */
export const PUZZLE_TILES = 'wayout:puzzle';

/** The built-in tiles, and those that make order matter. */
export const PUZZLE_REGISTRY: Registry = createRegistry({
  desktop: true,
  tiles: [...builtInTiles.tiles, ...puzzleTiles.tiles] as TileSpec[],
});
