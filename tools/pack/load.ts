import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { listed } from '../../game/level/words.ts';
import { assemblePack, type PackFiles } from './assemble.ts';
import { describeError, UserError } from '../files/errors.ts';
import { leadsOutside } from './listed-path.ts';
import { findManifest, readManifest, speaksOfLevels } from './manifest.ts';
import type { Pack, Project } from './pack.ts';
import { CONFIG_NAME, DEFAULT_PACK, MANIFEST_NAME, JSON_EXTENSION } from '../../game/level/file-names.ts';
import { displayPath, isInside } from '../files/paths.ts';
import { ignoreTest, loadSettings } from './settings.ts';
import { walkFolder } from './walk.ts';

/** Gathers the files of the packs that some paths name. Paths into the same pack join up. */
class Gathering {
  readonly packs = new Map<string, PackFiles>();
  readonly failures: string[] = [];
  readonly onFailure = (error: unknown, path: string): void =>
    void this.failures.push(describeError(error, path));

  async add(path: string): Promise<void> {
    try {
      if (statSync(path).isDirectory()) await this.addFolder(path);
      else if (JSON_EXTENSION.test(path)) await this.addJson(path);
      else this.addMap(path);
    } catch (error) {
      this.onFailure(error, path);
    }
  }

  private packAt(folder: string, manifestPath: string | undefined, whole: boolean): PackFiles {
    const root = manifestPath ? dirname(manifestPath) : folder;
    const known = this.packs.get(manifestPath ?? root);
    if (known && !whole) return known;
    const pack = {
      root,
      loaded: known?.loaded ?? loadSettings(root),
      manifest: manifestPath ? readManifest(manifestPath, { whole }) : undefined,
      maps: known?.maps ?? new Set<string>(),
      json: known?.json ?? new Set<string>(),
      escapes: known?.escapes ?? new Set<string>(),
    };
    this.packs.set(manifestPath ?? root, pack);
    return pack;
  }

  private addMap(path: string): void {
    const pack = this.packAt(dirname(path), findManifest(dirname(path)), false);
    // With no manifest there is no pack for a link to leave.
    (pack.manifest && leadsOutside(pack.root, path) ? pack.escapes : pack.maps).add(path);
  }

  /** A sidecar or replay stands for its map, a config or registry for its project's levels, and a file that lists levels is a manifest. */
  private async addJson(path: string): Promise<void> {
    const map = path.replace(/(\.replay)?\.json$/i, '.txt');
    if (basename(path) !== MANIFEST_NAME && existsSync(map)) return this.addMap(map);
    const { configPath, tilesPath } = loadSettings(dirname(path)).settings;
    if (basename(path) !== CONFIG_NAME && path !== tilesPath) {
      if (basename(path) === MANIFEST_NAME || speaksOfLevels(path))
        return this.addFolder(dirname(path), path);
      throw new UserError(
        `${displayPath(path)} is not a manifest, and there is no map ${basename(map)} beside it.`,
      );
    }
    // At the top of a repository, other .txt files are no maps.
    const project = dirname(configPath ?? path);
    const levels = join(project, DEFAULT_PACK);
    return this.addFolder(existsSync(levels) ? levels : project);
  }

  private async addFolder(folder: string, ownManifest = join(folder, MANIFEST_NAME)): Promise<void> {
    const hasOwn = existsSync(ownManifest);
    const escapes = hasOwn && leadsOutside(folder, ownManifest);
    const manifestPath = escapes ? undefined : hasOwn ? ownManifest : findManifest(folder);
    const pack = this.packAt(folder, manifestPath, hasOwn);
    if (escapes) pack.escapes.add(ownManifest);

    const isIgnored = await ignoreTest(pack.loaded.settings);
    const { root, manifest } = pack;
    const found = walkFolder(folder, {
      root,
      hasManifest: manifest !== undefined,
      isIgnored,
      onFailure: this.onFailure,
    });
    const listedMaps = (manifest?.listed ?? []).map(({ path }) => path);
    for (const path of listedMaps) if (isInside(folder, path) && !isIgnored(path)) pack.maps.add(path);
    for (const path of found.maps) pack.maps.add(path);
    for (const path of found.json) pack.json.add(path);
    // A listed link is reported at its entry.
    const listedNames = new Set(manifest?.file.value?.levels.map(({ file }) => resolve(root, file)));
    for (const path of found.escapes) if (!hasOwn || !listedNames.has(path)) pack.escapes.add(path);
    for (const inner of found.packs) await this.add(inner);
  }
}

/** Finds the levels that files, folders and manifests name. Broken content is reported, never thrown. */
export async function loadProject(paths: readonly string[]): Promise<Project> {
  const gathering = new Gathering();
  for (const path of paths.length > 0 ? paths : [DEFAULT_PACK]) {
    // An unset shell variable must not stand for the working folder.
    if (path === '') gathering.failures.push('A path is empty.');
    else await gathering.add(resolve(path));
  }
  const packs = [...gathering.packs.values()].map((files) => assemblePack(files, gathering.onFailure));
  return { packs, levels: packs.flatMap(({ levels }) => levels), failures: gathering.failures };
}

/** For commands that work on exactly one pack, all of which must be readable. */
export async function loadPack(path = DEFAULT_PACK): Promise<Pack> {
  const { packs, failures } = await loadProject([path]);
  if (failures.length > 0) throw new UserError(failures.join('; '));
  const filled = packs.filter(({ levels }) => levels.length > 0);
  if (filled.length > 1) {
    const roots = listed(filled.map(({ root }) => displayPath(root)));
    throw new UserError(`${path} holds several packs: ${roots}. Name one of them.`);
  }
  return filled.at(0) ?? packs.findLast(({ reports }) => reports.length > 0) ?? packs[0];
}
