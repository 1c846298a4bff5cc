// The one loader of packs, for files on disk, in git or in an editor.
import { basename, dirname, join, resolve } from 'node:path';
import { remembered } from '../../game/level/collections.ts';
import { CONFIG_NAME, JSON_EXTENSION, MANIFEST_NAME } from '../../game/level/file-names.ts';
import { listed } from '../../game/level/words.ts';
import { describeError, UserError } from '../files/errors.ts';
import { displayPath, isInside } from '../files/paths.ts';
import { disk, leadsOutside, statExisting, type FileTree } from '../files/tree.ts';
import { assemblePack, type PackFiles } from './assemble.ts';
import { ignoreOf } from './ignore.ts';
import { findManifest, readManifest, speaksOfLevels } from './manifest.ts';
import type { Pack, Project } from './pack.ts';
import { defaultPack, findConfig, loadSettings, type LoadedSettings } from './settings.ts';
import { mapBeside, mapNameOf } from './sidecars.ts';
import { walkFolder } from './walk.ts';

/** Gathers the files of the packs that some paths name. Paths into the same pack join up, and share its reading. */
class Gathering {
  readonly packs = new Map<string, PackFiles>();
  readonly failures: string[] = [];
  readonly onFailure = (error: unknown, path: string): void =>
    void this.failures.push(describeError(error, path));
  private readonly tree: FileTree;
  private readonly manifestOfFolder = new Map<string, string | undefined>();
  private readonly settingsOfConfig = new Map<string | undefined, LoadedSettings>();

  constructor(tree: FileTree) {
    this.tree = tree;
  }

  add(path: string): void {
    try {
      if (statExisting(this.tree, path).kind === 'folder') this.addFolder(path);
      else if (JSON_EXTENSION.test(path)) this.addJson(path);
      else this.addMap(path);
    } catch (error) {
      this.onFailure(error, path);
    }
  }

  private manifestFor(folder: string): string | undefined {
    return remembered(this.manifestOfFolder, folder, () => findManifest(folder, this.tree));
  }

  private settingsFor(folder: string): LoadedSettings {
    const config = findConfig(folder, this.tree);
    return remembered(this.settingsOfConfig, config, () => loadSettings(folder, this.tree));
  }

  private packAt(folder: string, manifestPath: string | undefined): PackFiles {
    const root = manifestPath ? dirname(manifestPath) : folder;
    return remembered(this.packs, manifestPath ?? root, () => ({
      root,
      loaded: this.settingsFor(root),
      manifest: manifestPath ? readManifest(manifestPath, this.tree) : undefined,
      whole: false,
      maps: new Set(),
      json: new Set(),
      escapes: new Set(),
    }));
  }

  private addMap(path: string): void {
    const pack = this.packAt(dirname(path), this.manifestFor(dirname(path)));
    // With no manifest there is no pack for a link to leave.
    (pack.manifest && leadsOutside(this.tree, pack.root, path) ? pack.escapes : pack.maps).add(path);
  }

  /** A sidecar or replay stands for its map, a config or registry for its project's levels, and a file that lists levels is a manifest. */
  private addJson(path: string): void {
    const [folder, name] = [dirname(path), basename(path)];
    const map = mapBeside(path, this.tree);
    if (map) return this.addMap(map);
    const { configPath = path, tilesPath, skinPath } = this.settingsFor(folder).settings;
    if (name === CONFIG_NAME || path === tilesPath || path === skinPath) {
      // At the top of a repository, other .txt files are no maps.
      const levels = resolve(defaultPack(dirname(configPath), this.tree));
      return this.addFolder(this.tree.stat(levels) ? levels : dirname(configPath));
    }
    if (name === MANIFEST_NAME || speaksOfLevels(path, this.tree)) return this.addFolder(folder, path);
    throw new UserError(
      `${displayPath(path)} is not a manifest, and there is no map ${basename(mapNameOf(path))} beside it.`,
    );
  }

  private addFolder(folder: string, ownManifest = join(folder, MANIFEST_NAME)): void {
    const { tree, onFailure } = this;
    const hasOwn = tree.stat(ownManifest) !== undefined;
    const escapes = hasOwn && leadsOutside(tree, folder, ownManifest);
    const pack = this.packAt(folder, escapes ? undefined : hasOwn ? ownManifest : this.manifestFor(folder));
    pack.whole ||= hasOwn;
    if (escapes) pack.escapes.add(ownManifest);

    const { root, manifest } = pack;
    const ignore = ignoreOf(pack.loaded.settings);
    const found = walkFolder(folder, { tree, root, hasManifest: manifest !== undefined, ignore, onFailure });
    const listedMaps = (manifest?.listed ?? []).map(({ path }) => path);
    for (const path of listedMaps) if (isInside(folder, path) && !ignore.has(path)) pack.maps.add(path);
    for (const path of found.maps) pack.maps.add(path);
    for (const path of found.json) pack.json.add(path);
    // A listed link is reported at its entry.
    const listedNames = new Set(manifest?.paths?.map(({ typed }) => resolve(root, typed)));
    for (const path of found.escapes) if (!hasOwn || !listedNames.has(path)) pack.escapes.add(path);
    for (const inner of found.packs) this.add(inner);
  }
}

/** Finds the levels that files, folders and manifests name. Broken content is reported, never thrown. */
export function loadProject(paths: readonly string[], tree: FileTree = disk): Project {
  const gathering = new Gathering(tree);
  for (const path of paths.length > 0 ? paths : [defaultPack(resolve(), tree)]) {
    // An unset shell variable must not stand for the working folder.
    if (path === '') gathering.failures.push('A path is empty.');
    else gathering.add(resolve(path));
  }
  const packs = [...gathering.packs.values()].map((files) => assemblePack(files, gathering.onFailure));
  return { packs, levels: packs.flatMap(({ levels }) => levels), failures: gathering.failures };
}

/** For commands that work on exactly one pack, all of which must be readable. */
export async function loadPack(path = defaultPack(), tree: FileTree = disk): Promise<Pack> {
  const { packs, failures } = loadProject([path], tree);
  if (failures.length > 0) throw new UserError(failures.join('; '));
  const filled = packs.filter(({ levels }) => levels.length > 0);
  if (filled.length > 1) {
    const roots = listed(filled.map(({ root }) => displayPath(root)));
    throw new UserError(`${path} holds several packs: ${roots}. Name one of them.`);
  }
  return filled.at(0) ?? packs.findLast(({ reports }) => reports.length > 0) ?? packs[0];
}
