// What a mechanic's `rules.ts` gives: all that the parser, lint and the proof know of its roles.
import type { PaletteGroup, Role } from '../level/tile.ts';

export interface RoleRules {
  /** Where the editor and the guide list its tiles. A map with a tile of the group `puzzle` is proved by search. */
  readonly group: PaletteGroup;
  /** Whether it blocks the way when a run starts. If `optional`, each tile says so for itself. */
  readonly solid: boolean | 'optional';
  /** Its digits are a pair number, and not a variant. */
  readonly paired?: true;
  /** It is a trigger, which opens the gates of its pair. It is fired from its own cell, or also from the eight round it. */
  readonly firedFrom?: 'on' | 'around';
  /** Without a number it is no trigger. */
  readonly needsNumber?: true;
  /** Its own mechanic opens and shuts it: together with those that it touches, or with those of its number. */
  readonly barrier?: 'touching' | 'numbered';
  /** A block can be pushed onto it while it is not solid, or once it has been taken. */
  readonly takesBlock?: 'while-open' | 'once-taken';
  /** The exit stays shut until the hero has been to it. */
  readonly goal?: true;
  /** What the hero does to it as a step of a solution. Triggers and goals need one. */
  readonly verb?: string;
  /** What a diff calls one of them, if it is to count them. */
  readonly counted?: string;
}

export type Rules = Partial<Record<Role, RoleRules>>;
