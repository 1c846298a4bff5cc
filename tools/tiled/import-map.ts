import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { CUSTOM_PREFIX, listedDetails, unmetKeys, type LevelDetails } from '../../game/level/details.ts';
import type { Level } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, type Registry } from '../../game/level/registry.ts';
import { listed } from '../../game/level/words.ts';
import { writeLevel } from '../../game/level/write.ts';
import type { Sidecar } from '../../schema/generated/sidecar.js';
import { TiledError } from './core/error.ts';
import type { Imported } from './core/import.ts';
import { needsSidecar, sidecarText } from '../edit/level-file.ts';
import { UserError } from '../project/errors.ts';
import { findManifest, readManifest } from '../project/manifest.ts';
import { CUSTOM_FOLDER, displayPath, isReservedJson } from '../project/paths.ts';
import { registryFor } from '../project/registry-for.ts';
import { loadSettings } from '../project/settings.ts';
import { slugOf } from '../project/slug.ts';
import { readTextFile } from '../project/text-file.ts';
import { writeAtomic } from '../project/write.ts';
import { readTiledMap } from './read-map.ts';

function readToImport(path: string, registry: Registry): Imported {
  try {
    return readTiledMap(path, registry);
  } catch (error) {
    throw error instanceof TiledError
      ? new UserError(`${displayPath(path)} is not imported. ${error.message}`, 1)
      : error;
  }
}

/** By path, what the manifest over a folder says of each map. Such a map's sidecar is never read. */
function listingsOver(folder: string): Map<string, LevelDetails> {
  const manifest = findManifest(folder);
  const levels = manifest ? readManifest(manifest, { whole: false }).listed : [];
  return new Map(levels.map(({ path, entry }) => [path, listedDetails(entry)]));
}

/** An export is named by its level's id, so its import may land beside that level's map instead of on it. */
function notesOnOriginal(mapPath: string, listings: ReadonlyMap<string, LevelDetails>): string[] {
  const { dir, name } = parse(mapPath);
  const original = [
    ...[...listings].filter(([, { id }]) => slugOf(id) === name).map(([path]) => path),
    ...globSync(['*.txt', `${CUSTOM_FOLDER}/*.txt`], { cwd: dir })
      .filter((file) => slugOf(CUSTOM_PREFIX + parse(file).name) === name)
      .map((file) => join(dir, file)),
  ].at(0);
  if (!original || original === mapPath) return [];
  return [
    `It becomes a second level beside ${displayPath(original)}. To replace that one instead, import it as ${parse(original).name}.tmj with --out ${displayPath(dirname(original))} --force.`,
  ];
}

function notesOnListing(listing: LevelDetails, sidecar: Sidecar): string[] {
  const changed = unmetKeys(sidecar, listing);
  return changed.length === 0
    ? []
    : [`The manifest lists this level, so change its ${listed(changed)} there.`];
}

function notesOnTiles(registry: Registry, out: string): string[] {
  const isStranded = registry !== BUILT_IN_REGISTRY && registryFor(resolve(out)) === BUILT_IN_REGISTRY;
  return isStranded
    ? [
        `It uses its project's own tiles, which are not known in ${displayPath(out)}. Move it into that project.`,
      ]
    : [];
}

/** A map that is already there keeps its layout, so that version control shows only what was painted. */
function textFor(level: Level, mapPath: string): string {
  const old = existsSync(mapPath) ? readTextFile(mapPath) : undefined;
  const map = old && parseMap(old.text, level.registry);
  return writeLevel(level, map?.exact ? map.layout : undefined);
}

/** Writes `<stem>.txt`, and `<stem>.json` if there are details to keep. Returns those paths and what the author should know. */
export function importMap(
  path: string,
  { out, force }: { out: string; force?: boolean },
): { paths: string[]; notes: readonly string[] } {
  const registry = registryFor(resolve(out), resolve(path, '..'), resolve());
  const { level, sidecar, notes } = readToImport(path, registry);
  const stem = parse(path).name;
  const name = isReservedJson(`${stem}.json`.toLowerCase()) ? `${stem}_level` : stem;
  const mapPath = resolve(out, `${name}.txt`);
  const file = { name, text: textFor(level, mapPath), sidecar };
  const listings = listingsOver(dirname(mapPath));
  const listing = listings.get(mapPath);
  const files = new Map([[mapPath, file.text]]);
  const sidecarPath = join(out, `${file.name}.json`);
  if (resolve(sidecarPath) === resolve(path)) {
    throw new UserError(
      `${displayPath(path)} would be taken for the level's sidecar. Rename it to .tmj, or give another --out.`,
    );
  }
  if (resolve(sidecarPath) === loadSettings(resolve(out)).settings.tilesPath)
    throw new UserError(`${displayPath(sidecarPath)} holds the project's tiles. Give the map another name.`);
  if (!listing && (needsSidecar(file) || existsSync(sidecarPath))) files.set(sidecarPath, sidecarText(file));

  for (const [target, text] of force ? [] : files) {
    if (existsSync(target) && readFileSync(target, 'utf8') !== text) {
      throw new UserError(
        `${displayPath(target)} is already there, and differs. Add --force to replace it.`,
        1,
      );
    }
  }
  for (const [target, text] of files) writeAtomic(target, text, { durable: true });
  return {
    paths: [...files.keys()],
    notes: [
      ...notes,
      ...(listing ? notesOnListing(listing, sidecar) : []),
      ...notesOnOriginal(mapPath, listings),
      ...notesOnTiles(registry, out),
    ],
  };
}
