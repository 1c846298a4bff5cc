import type { TileSpec } from '../../schema/generated/tiles.js';

export type Role = TileSpec['role'];
export type PaletteGroup = 'terrain' | 'special' | 'hazard' | 'enemy' | 'puzzle' | 'prop';

export interface Tile {
  /** Position in the registry, and the value that `Level.tiles` holds. */
  readonly index: number;
  readonly glyph: string;
  readonly name: string;
  readonly role: Role;
  /** A second role, of what lies under it. */
  readonly on?: TileSpec['on'];
  readonly direction?: TileSpec['direction'];
  readonly group: PaletteGroup;
  /** A gate is solid until it opens. */
  readonly solid: boolean;
  /** What digits after the glyph mean. */
  readonly digits: 'pair' | 'variant' | 'none';
  readonly variants: number;
  readonly sprite: string;
  readonly image?: string;
  /** The part of the image, as x, y, width and height. */
  readonly rect?: number[];
  readonly description: string;
}

/** A registry as plain JSON, to hand to a page or a worker. */
export interface RegistryData {
  /** Whether maps without puzzle tiles are also meant for the desktop game, so that its quirks matter. */
  readonly desktop: boolean;
  readonly tiles: readonly TileSpec[];
}

export interface Registry {
  readonly data: RegistryData;
  readonly desktop: boolean;
  readonly tiles: readonly Tile[];
  readonly byGlyph: ReadonlyMap<string, Tile>;
  /** The tiles that have each role, on top or underneath. */
  readonly byRole: Record<Role, readonly Tile[]>;
  /** The first wall tile, which fills short rows. */
  readonly wall: Tile;
  /** The first floor tile, which stands in for an unknown glyph. */
  readonly floor: Tile;
  /** Whether a space or a digit is a glyph. Each character is then one cell, and no cell has a number. */
  readonly literal: boolean;
  /** The tile whose glyph is a space, which fills short rows in place of the wall. */
  readonly space?: Tile;
  /** Stands for the spaces beyond the outer wall, if a space is not solid. It is the last of `tiles`, and nobody paints it. */
  readonly outside?: Tile;
}
