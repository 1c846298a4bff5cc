import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { customDetails, listedDetails, unmetKeys, type LevelDetails } from '../../game/level/details.ts';
import type { Level } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, type Registry } from '../../game/level/registry.ts';
import { listed } from '../../game/level/words.ts';
import { writeLevel } from '../../game/level/write.ts';
import type { Sidecar } from '../../schema/generated/sidecar.js';
import { needsSidecar, parseSidecar, sidecarText, type LevelFile } from '../edit/level-file.ts';
import { parseJson } from '../lint/json-syntax.ts';
import { contentHash } from '../files/cache.ts';
import { UserError } from '../files/errors.ts';
import { loadPack } from '../pack/load.ts';
import { findManifest, readManifest } from '../pack/manifest.ts';
import { displayPath, isInside } from '../files/paths.ts';
import { isReservedJson } from '../../game/level/file-names.ts';
import { registryFor, loadSettings } from '../pack/settings.ts';
import { disk, readText } from '../files/tree.ts';
import { writeAtomic } from '../files/write.ts';
import { TiledError } from './core/documents.ts';
import { fromTiled } from './core/import.ts';
import { sourceOfProperties, type Source } from './core/properties.ts';
import { isNearMap, readTiledMap, surroundingsOf } from './read-map.ts';

export interface ImportOptions {
  readonly out?: string;
  readonly force?: boolean;
}

interface ImportResult {
  readonly paths: string[];
  /** What the author should know. */
  readonly notes: readonly string[];
}

/** The text map that an export was made from. An export saved under another name is a new level, and has none. */
async function originalOf(path: string, source?: Source): Promise<string | undefined> {
  const original = source && resolve(dirname(path), source.path);
  if (!original || !/\.txt$/i.test(original) || !existsSync(original)) return undefined;
  const [entry] = (await loadPack(original)).levels;
  return entry?.slug === parse(path).name ? original : undefined;
}

function destinationOf(path: string, original: string | undefined, out: string | undefined): string {
  if (original && (out === undefined ? isNearMap(path, original) : isInside(resolve(out), original)))
    return original;
  if (out === undefined) {
    throw new UserError(
      `${displayPath(path)} is not the export of a map in the working folder. Say where to write it with --out.`,
    );
  }
  const stem = parse(path).name;
  return resolve(out, `${isReservedJson(`${stem}.json`.toLowerCase()) ? `${stem}_level` : stem}.txt`);
}

/** What a manifest says of a map. Such a map's sidecar is never read. */
function listingOf(mapPath: string): LevelDetails | undefined {
  const manifest = findManifest(dirname(mapPath));
  const levels = manifest ? readManifest(manifest).listed : [];
  const listing = levels.find(({ path }) => path === mapPath);
  return listing && listedDetails(listing.entry);
}

/** A map that is already there keeps its layout, so that version control shows only what was painted. */
function textFor(level: Level, mapPath: string): string {
  const old = existsSync(mapPath) ? readText(disk, mapPath) : undefined;
  const map = old && parseMap(old.text, level.registry);
  return writeLevel(level, map?.exact ? map.layout : undefined);
}

/** A sidecar that is there changes only where the map's properties differ from it. Nothing if none is to be written. */
function sidecarFor(file: LevelFile, sidecarPath: string): string | undefined {
  if (!existsSync(sidecarPath)) return needsSidecar(file) ? sidecarText(file) : undefined;
  const old = readText(disk, sidecarPath)?.text ?? '';
  const { value, slip } = parseJson(old);
  const known = slip ? null : parseSidecar(value);
  const changed = unmetKeys(file.sidecar, customDetails(file.name, known ?? {})) as (keyof Sidecar)[];
  if (changed.length === 0) return undefined;
  if (!known) {
    throw new UserError(
      `${displayPath(sidecarPath)} is not a sidecar that can be read, so it is not changed. Run wayout lint on it.`,
      1,
    );
  }
  const style = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  return changed.reduce((text, key) => applyEdits(text, modify(text, [key], file.sidecar[key], style)), old);
}

function checkSidecarPath(sidecarPath: string, path: string): void {
  if (sidecarPath === resolve(path)) {
    throw new UserError(
      `${displayPath(path)} would be taken for the level's sidecar. Rename it to .tmj, or give another --out.`,
    );
  }
  if (sidecarPath === loadSettings(dirname(sidecarPath)).settings.tilesPath)
    throw new UserError(`${displayPath(sidecarPath)} holds the project's tiles. Give the map another name.`);
}

function notesOnListing(listing: LevelDetails | undefined, sidecar: Sidecar): string[] {
  const changed = listing ? unmetKeys(sidecar, listing) : [];
  return changed.length > 0 ? [`The manifest lists this level, so change its ${listed(changed)} there.`] : [];
}

function notesOnTiles(registry: Registry, folder: string): string[] {
  if (registry === BUILT_IN_REGISTRY || registryFor(folder) !== BUILT_IN_REGISTRY) return [];
  return [
    `It uses its project's own tiles, which are not known in ${displayPath(folder)}. Move it into that project.`,
  ];
}

function notesOnOriginal(original: string | undefined, mapPath: string): string[] {
  if (!original || original === mapPath) return [];
  return [`It is a copy of ${displayPath(original)}. To update that map instead, leave out --out.`];
}

async function writeMap(path: string, { out, force }: ImportOptions): Promise<ImportResult> {
  const map = readTiledMap(path);
  const source = sourceOfProperties(map.properties);
  const original = await originalOf(path, source);
  const mapPath = destinationOf(path, original, out);
  const { dir, name } = parse(mapPath);
  const registry = registryFor(dir, resolve(path, '..'), resolve());
  const { level, sidecar, notes } = fromTiled(map, registry, await surroundingsOf(path));
  const file = { name, text: textFor(level, mapPath), sidecar };
  const sidecarPath = join(dir, `${name}.json`);
  checkSidecarPath(sidecarPath, path);
  const listing = listingOf(mapPath);
  const files = new Map([[mapPath, file.text]]);
  const newSidecar = listing ? undefined : sidecarFor(file, sidecarPath);
  if (newSidecar) files.set(sidecarPath, newSidecar);

  // A map that is as it was exported holds nothing that its export lacks.
  const isAsExported = out === undefined && contentHash(readFileSync(mapPath)) === source?.hash;
  for (const [target, text] of files) {
    if (force || (isAsExported && target === mapPath)) continue;
    if (existsSync(target) && readFileSync(target, 'utf8') !== text)
      throw new UserError(
        `${displayPath(target)} is already there, and differs. Add --force to replace it.`,
        1,
      );
  }
  for (const [target, text] of files) writeAtomic(target, text, { durable: true });
  return {
    paths: [...files.keys()],
    notes: [
      ...notes,
      ...notesOnListing(listing, sidecar),
      ...notesOnOriginal(original, mapPath),
      ...notesOnTiles(registry, dir),
    ],
  };
}

/** Writes a Tiled map as a text map, with a sidecar if there are details to keep. */
export async function importMap(path: string, options: ImportOptions): Promise<ImportResult> {
  try {
    return await writeMap(path, options);
  } catch (error) {
    if (!(error instanceof TiledError)) throw error;
    throw new UserError(`${displayPath(path)} is not imported. ${error.message}`, 1);
  }
}
