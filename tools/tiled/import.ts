// Finds Tiled maps, and writes each as a text map and its sidecar.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, parse, resolve } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { groupedBy } from '../../game/level/collections.ts';
import { customDetails, listedDetails, unmetKeys, type LevelDetails } from '../../game/level/details.ts';
import { isReservedJson, MAP_EXTENSION } from '../../game/level/file-names.ts';
import type { Level } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import { BUILT_IN_REGISTRY } from '../../game/level/registry.ts';
import { listed } from '../../game/level/words.ts';
import { writeLevel } from '../../game/level/write.ts';
import type { Sidecar } from '../../schema/generated/sidecar.js';
import { needsSidecar, parseSidecar, sidecarText, type LevelFile } from '../edit/level-file.ts';
import { contentHash } from '../files/cache.ts';
import { UserError } from '../files/errors.ts';
import { displayPath, isInside, sortedByName } from '../files/paths.ts';
import { disk, readText } from '../files/tree.ts';
import { writeAtomic } from '../files/write.ts';
import { parseJson } from '../lint/json-syntax.ts';
import { loadPack } from '../pack/load.ts';
import { findManifest, readManifest } from '../pack/manifest.ts';
import { loadSettings, registryFor } from '../pack/settings.ts';
import { isNearMap, linkedFrom, readMapDocument, textOf, TiledError } from './documents.ts';
import { loadDecoder } from './layers.ts';
import { fromTiled } from './level.ts';
import { propertyOf } from './properties.ts';

const TILED_MAP = /\.tm[xj]$/i;

export interface FoundMap {
  readonly path: string;
  /** Says that the same map is there in Tiled's other format. */
  readonly notes: string[];
}

const stemOf = (path: string): string => basename(path, extname(path));

/** The files of each map in a folder, the one saved last first. */
function mapsIn(folder: string): Map<string, string[]> {
  const paths = sortedByName(readdirSync(folder), String)
    .filter((name) => TILED_MAP.test(name))
    .map((name) => join(folder, name));
  const savedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const maps = groupedBy(paths, stemOf);
  for (const copies of maps.values()) copies.sort((a, b) => savedAt(b) - savedAt(a));
  return maps;
}

/** A file is taken as it is named. Of a `.tmx` and a `.tmj` of one name in a folder, the newer is taken. */
export function tiledMapsAt(path: string): FoundMap[] {
  if (!statSync(path).isDirectory()) {
    const [newest = path] = mapsIn(dirname(path)).get(stemOf(path)) ?? [];
    const isStale = basename(newest) !== basename(path);
    return [
      { path, notes: isStale ? [`${basename(newest)}, beside it, is newer. Did you mean that one?`] : [] },
    ];
  }
  const maps = [...mapsIn(path).values()];
  if (maps.length === 0)
    throw new UserError(`There are no Tiled maps (.tmx or .tmj files) in ${displayPath(path)}.`);
  return maps.map(([newest, ...older]) => ({
    path: newest,
    notes: older.map((other) => `It is taken in place of ${basename(other)}, which is no newer.`),
  }));
}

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
async function originalOf(path: string, source?: string): Promise<string | undefined> {
  const original = source && resolve(dirname(path), source);
  if (!original || !MAP_EXTENSION.test(original) || !existsSync(original)) return undefined;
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

async function writeMap(path: string, { out, force }: ImportOptions): Promise<ImportResult> {
  const map = readMapDocument(textOf(path));
  const original = await originalOf(path, propertyOf(map.properties, 'source'));
  const mapPath = destinationOf(path, original, out);
  const { dir, name } = parse(mapPath);
  const registry = registryFor(dir, resolve(path, '..'), resolve());
  await loadDecoder();
  const { level, sidecar, notes } = fromTiled(map, registry, linkedFrom(path));
  const file = { name, text: textFor(level, mapPath), sidecar };
  const sidecarPath = join(dir, `${name}.json`);
  checkSidecarPath(sidecarPath, path);
  const listing = listingOf(mapPath);
  const files = new Map([[mapPath, file.text]]);
  const newSidecar = listing ? undefined : sidecarFor(file, sidecarPath);
  if (newSidecar) files.set(sidecarPath, newSidecar);

  // A map that is as it was exported holds nothing that its export lacks.
  const isAsExported =
    out === undefined && contentHash(readFileSync(mapPath)) === propertyOf(map.properties, 'source_hash');
  for (const [target, text] of files) {
    const mayReplace = force || (isAsExported && target === mapPath);
    if (!mayReplace && existsSync(target) && readFileSync(target, 'utf8') !== text)
      throw new UserError(
        `${displayPath(target)} is already there, and differs. Add --force to replace it.`,
        1,
      );
  }
  for (const [target, text] of files) writeAtomic(target, text, { durable: true });

  const unmet = listing ? unmetKeys(sidecar, listing) : [];
  if (unmet.length > 0) notes.push(`The manifest lists this level, so change its ${listed(unmet)} there.`);
  if (original && original !== mapPath)
    notes.push(`It is a copy of ${displayPath(original)}. To update that map instead, leave out --out.`);
  if (registry !== BUILT_IN_REGISTRY && registryFor(dir) === BUILT_IN_REGISTRY)
    notes.push(
      `It uses its project's own tiles, which are not known in ${displayPath(dir)}. Move it into that project.`,
    );
  return { paths: [...files.keys()], notes };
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
