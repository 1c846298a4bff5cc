import builtInTiles from '../../schema/tiles.json' with { type: 'json' };
import type { TileSpec } from '../../schema/generated/tiles.js';

export type Role = TileSpec['role'];
export type PaletteGroup = 'terrain' | 'special' | 'hazard' | 'enemy' | 'prop';

export interface Tile {
  /** Position in the registry, and the value that `Level.tiles` holds. */
  readonly index: number;
  readonly glyph: string;
  readonly name: string;
  readonly role: Role;
  readonly group: PaletteGroup;
  /** A gate is solid until it opens. */
  readonly solid: boolean;
  /** What digits after the glyph mean. */
  readonly digits: 'pair' | 'variant' | 'none';
  readonly variants: number;
  readonly sprite: string;
  readonly image?: string;
  readonly description: string;
}

/** A registry as plain JSON, to hand to a page or a worker. */
export interface RegistryData {
  /** Whether the maps are also meant for the desktop game, so that its quirks matter. */
  readonly desktop: boolean;
  readonly tiles: readonly TileSpec[];
}

export interface Registry {
  readonly data: RegistryData;
  readonly desktop: boolean;
  readonly tiles: readonly Tile[];
  readonly byGlyph: ReadonlyMap<string, Tile>;
  /** The first wall tile, which fills short rows. */
  readonly wall: Tile;
  /** The first floor tile, which stands in for an unknown glyph. */
  readonly floor: Tile;
}

export const MAX_PAIR = 9;

/** The order in which pair numbers are handed out. The desktop editor cannot write 1, so it comes last. */
export const PAIR_ORDER: readonly number[] = Array.from(
  { length: MAX_PAIR },
  (_, index) => ((index + 1) % MAX_PAIR) + 1,
);

const GROUP_OF_ROLE: Record<Role, PaletteGroup> = {
  wall: 'terrain',
  floor: 'terrain',
  start: 'special',
  exit: 'special',
  spikes: 'hazard',
  lever: 'hazard',
  plate: 'hazard',
  gate: 'hazard',
  key: 'hazard',
  boss: 'enemy',
  chaser: 'enemy',
  prop: 'prop',
};

export function isTrigger(role: Role): role is 'lever' | 'plate' {
  return role === 'lever' || role === 'plate';
}

function tileFromSpec(spec: TileSpec, index: number): Tile {
  const { glyph, role, image } = spec;
  const wired = isTrigger(role) || role === 'gate';
  return {
    index,
    glyph,
    role,
    image,
    name: spec.name ?? role,
    group: GROUP_OF_ROLE[role],
    solid: role === 'wall' || role === 'gate' || (role === 'prop' && spec.solid === true),
    digits: wired ? 'pair' : spec.variants ? 'variant' : 'none',
    variants: wired ? 1 : (spec.variants ?? 1),
    sprite: spec.sprite ?? role,
    description: spec.description ?? '',
  };
}

export function createRegistry(data: RegistryData): Registry {
  const tiles = data.tiles.map(tileFromSpec);
  const firstWith = (role: Role): Tile => {
    const tile = tiles.find((candidate) => candidate.role === role);
    if (!tile) throw new Error(`A tile registry needs a tile with the role "${role}".`);
    return tile;
  };
  return {
    data,
    desktop: data.desktop,
    tiles,
    byGlyph: new Map(tiles.map((tile) => [tile.glyph, tile])),
    wall: firstWith('wall'),
    floor: firstWith('floor'),
  };
}

/** The tiles of The Way Out. */
export const BUILT_IN_REGISTRY: Registry = createRegistry({
  desktop: true,
  tiles: builtInTiles.tiles as TileSpec[],
});
