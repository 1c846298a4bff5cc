// What the loader found out about one file of a pack. The rules in `lint-file.ts` judge it.
import type { LevelDetails } from '../../game/level/details.ts';
import type { Span } from '../../game/level/source.ts';
import type { TileSpec } from '../../schema/generated/tiles.js';
import type { DecodedText } from './decode.ts';
import type { JsonPath } from './json-syntax.ts';
import type { JsonReading } from './json.ts';
import type { Finding } from './rule.ts';

/** Finding a place takes a pass over the file, so it is put off until a rule reports it. */
export interface Placed {
  locate(): Span;
}

/** Where a path that was typed in a JSON file leads. */
export type PathOutcome =
  | { readonly is: 'found' | 'absent' | 'outside' | 'link-to-outside' }
  | { readonly is: 'misspelt'; readonly actual: string };

export type ListedPath = PathOutcome & Placed & { readonly typed: string; readonly kind: string };

/** A level whose id an earlier one has taken. */
export interface IdClash extends Placed {
  readonly details: LevelDetails;
  readonly first: { readonly details: LevelDetails; readonly file: string };
}

/** A glob of the config that does nothing. */
export interface IdlePattern {
  readonly at: JsonPath;
  readonly cause: 'outside' | 'nothing-to-take-back' | 'misspelt';
  /** The pattern that would do what seems to be meant. */
  readonly meant?: string;
}

export interface Refusal {
  readonly at: JsonPath;
  readonly message: string;
  readonly help: string;
}

export interface FileFacts extends DecodedText {
  /** Without its folder. */
  readonly name: string;
  /** Past the limit on bytes, and so not read. */
  readonly tooLarge?: boolean;
  /** A link that leads out of the pack, and so not read. */
  readonly leadsOutside?: boolean;
  /** The name that it is looked for by, which may differ from its own in letter case. */
  readonly wantedName?: string;
  readonly json?: JsonReading;
  readonly paths?: readonly ListedPath[];
  readonly clashes?: readonly IdClash[];
  /** Values that fit the schema but that the part of wayout which uses them refuses, in its words. */
  readonly refused?: readonly Refusal[];

  /** Of a sidecar: there is no map of its name. */
  readonly missingMap?: string;
  /** Of a sidecar: the manifest lists its map under this id, and says otherwise of these keys. */
  readonly overruled?: Placed & { readonly id: string; readonly keys: readonly string[] };
  /** Of a config: it lies inside a pack, below the manifest. */
  readonly belowManifest?: boolean;
  /** Of a config: the keys that set a rule's level, and the rules that there are. */
  readonly ruleNames?: { readonly set: readonly JsonPath[]; readonly known: readonly string[] };
  readonly idlePatterns?: readonly IdlePattern[];
  /** Of the About page: what cannot be published as it is typed. */
  readonly aboutFaults?: readonly Finding[];
  /** Of a registry that fits its schema. */
  readonly tiles?: { readonly own: readonly TileSpec[]; readonly inEffect: readonly TileSpec[] };
}
