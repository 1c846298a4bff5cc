import type { LevelDetails } from '../../game/level/details.ts';
import type { Registry } from '../../game/level/registry.ts';
import type { Config } from '../../schema/generated/config.js';
import type { FileTree } from '../files/tree.ts';
import type { DecodedText } from '../lint/decode.ts';
import type { Diagnostic } from '../lint/diagnostic.ts';
import type { SkinPlan } from '../skin/pictures.ts';
import type { Branding } from '../publish/brand/publish.ts';

export const NO_TEXT: DecodedText = { text: '', encoding: 'utf-8' };

/** A file and what is wrong with it. */
export interface FileReport extends DecodedText {
  /** Absolute. */
  readonly path: string;
  /** As messages show it. */
  readonly file: string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface LevelEntry {
  /** The map's absolute path. */
  readonly path: string;
  /** The same path as messages show it. */
  readonly file: string;
  readonly details: LevelDetails;
  /** The id as a file name. */
  readonly slug: string;
  readonly pack: Pack;
}

/** What the nearest `wayout.config.json` decides. */
export interface Settings {
  /** Where its files are read from. */
  readonly tree: FileTree;
  /** Without its invalid values, and without the house rules that have a mistake. */
  readonly config: Config;
  readonly configPath?: string;
  readonly registry: Registry;
  /** The project's own registry, to which its tiles' images are relative. */
  readonly tilesPath?: string;
  readonly skinPath?: string;
  readonly branding?: Branding;
}

/** A skin, and the pictures of tiles. */
export interface OwnArt {
  readonly plan: SkinPlan;
  /** Why it cannot be drawn with. */
  readonly fault?: string;
}

export interface Pack extends Settings {
  /** The pack's absolute folder. */
  readonly root: string;
  /** From the manifest; empty when it has none, as is `description`. */
  readonly title: string;
  readonly description: string;
  readonly art?: OwnArt;
  /** The manifest's levels in its order, then the custom ones by path. None if the registry is broken. */
  readonly levels: readonly LevelEntry[];
  /** Problems of the pack rather than of a map's text: its JSON files, ids and paths. */
  readonly reports: readonly FileReport[];
}

/** All that decides the art. */
export type ArtOwner = Pick<Pack, 'registry' | 'tree' | 'art'>;

export interface Project {
  readonly packs: readonly Pack[];
  /** Those of every pack. */
  readonly levels: readonly LevelEntry[];
  /** A message for each path that could not be read. */
  readonly failures: readonly string[];
}
