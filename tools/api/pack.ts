import type { LevelDetails } from '../../game/level/details.ts';
import { loadPack as loadInnerPack } from '../pack/load.ts';
import type { FileReport, LevelEntry } from '../pack/pack.ts';
import { lintLevel, lintPack, readMap } from '../pack/read.ts';
import {
  MapError,
  parse,
  previewWith,
  published,
  tilesOf,
  type Diagnostic,
  type LevelWithTiles,
  type PreviewOptions,
  type Tiles,
} from './maps.ts';

export interface FileDiagnostic extends Diagnostic {
  /** As the commands show it. */
  readonly file: string;
}

/** Each method reads the map's file as it is then. */
export interface PackLevel extends Pick<
  LevelDetails,
  'id' | 'title' | 'tagline' | 'author' | 'tags' | 'theme' | 'custom'
> {
  /** Absolute. */
  readonly path: string;
  parse(): LevelWithTiles;
  lint(): FileDiagnostic[];
  preview(options?: PreviewOptions): Promise<Uint8Array>;
}

export interface Pack {
  /** Its folder, absolute. */
  readonly path: string;
  readonly title: string;
  readonly description: string;
  /** Its tiles and skin, for the `tiles` option of the other functions. */
  readonly tiles: Tiles;
  /** The manifest's in order, and then the custom ones. */
  readonly levels: readonly PackLevel[];
  /** All that `wayout lint` reports, about JSON files too. */
  lint(): FileDiagnostic[];
}

function withFile({ file, diagnostics }: FileReport): FileDiagnostic[] {
  return diagnostics.map((found) => ({ file, ...published(found) }));
}

function packLevel(entry: LevelEntry, tiles: Tiles): PackLevel {
  const { id, title, tagline, author, tags, theme, custom } = entry.details;
  const lint = (): FileDiagnostic[] => withFile(lintLevel(entry));
  const read = (): LevelWithTiles => {
    const { map, text } = readMap(entry);
    if (map.pastLimit) throw new MapError(lint());
    return parse(text, { tiles });
  };
  return {
    ...{ id, title, tagline, author, tags, theme, custom, path: entry.path },
    lint,
    parse: read,
    preview: async (options) => previewWith(entry.details, read(), options),
  };
}

/** Reads a pack as the commands do, with its config. Without a path it is theirs too. */
export async function loadPack(path?: string): Promise<Pack> {
  if (path !== undefined && typeof path !== 'string') throw new TypeError('path must be text.');
  const pack = await loadInnerPack(path);
  const tiles = tilesOf(pack, pack.tilesPath ?? pack.root);
  return {
    path: pack.root,
    title: pack.title,
    description: pack.description,
    tiles,
    levels: pack.levels.map((entry) => packLevel(entry, tiles)),
    lint: () => lintPack(pack).flatMap(withFile),
  };
}
