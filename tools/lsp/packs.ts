// Which pack a file belongs to, if any. The loader decides, from the nearest thing that marks a pack.
import { basename, dirname } from 'node:path';
import { remembered } from '../../game/level/collections.ts';
import { DEFAULT_PACK, MAP_EXTENSION } from '../../game/level/file-names.ts';
import { foldersUpFrom, isInside } from '../files/paths.ts';
import type { FileTree } from '../files/tree.ts';
import { reportOn } from '../pack/file.ts';
import { ignoreOf } from '../pack/ignore.ts';
import { loadProject } from '../pack/load.ts';
import { findManifest } from '../pack/manifest.ts';
import type { FileReport, LevelEntry, Pack, Project } from '../pack/pack.ts';
import { findConfig, loadSettings } from '../pack/settings.ts';

export interface Membership {
  /** What is wrong with the pack, apart from the text of its maps. */
  readonly reports: readonly FileReport[];
  readonly entry?: LevelEntry;
  /** Nothing says that its folder holds only maps, so it counts only if it reads as one. */
  readonly isUnsure?: boolean;
  /** It would be a level, but the pack's tiles cannot be read. */
  readonly lacksTiles?: boolean;
}

/** Loads each pack once. It must be thrown away when a file other than a map's text changes. */
export class Packs {
  readonly #tree: FileTree;
  readonly #projects = new Map<string, Promise<Project>>();
  readonly #members = new Map<string, Promise<Membership | undefined>>();

  constructor(tree: FileTree) {
    this.#tree = tree;
  }

  membershipOf(path: string): Promise<Membership | undefined> {
    return remembered(this.#members, path, () => this.#find(path));
  }

  async #find(path: string): Promise<Membership | undefined> {
    const [tree, folder] = [this.#tree, dirname(path)];
    const manifest = findManifest(folder, tree);
    const config = findConfig(folder, tree);
    const usual = foldersUpFrom(folder).find((above) => basename(above) === DEFAULT_PACK);
    const start = manifest ?? config ?? usual;
    if (!start) return undefined;

    const { packs, levels } = await remembered(this.#projects, start, () => loadProject([start], tree));
    const reports = packs.flatMap((pack) => pack.reports);
    if (!MAP_EXTENSION.test(path)) {
      // A config that is too wrong to lead to a pack is still to be told so.
      const configFile = packs.length === 0 && path === config && loadSettings(folder, tree).configFile;
      if (configFile) return { reports: [reportOn(configFile)] };
      const isSetting = (pack: Pack): boolean =>
        [pack.configPath, pack.tilesPath, pack.skinPath].includes(path);
      return packs.some((pack) => isSetting(pack) || isInside(pack.root, path)) ? { reports } : undefined;
    }

    const entry = levels.find((level) => level.path === path);
    const pack = entry?.pack ?? packs.findLast(({ root }) => isInside(root, path));
    if (!pack) return undefined;
    const isUnsure = !manifest && (!config || (pack.root === dirname(config) && !pack.config.pack));
    if (entry || reports.some((report) => report.path === path)) return { reports, entry, isUnsure };
    const lacksTiles = !loadSettings(pack.root, tree).canReadMaps && !ignoreOf(pack).has(path);
    return lacksTiles ? { reports, lacksTiles, isUnsure } : undefined;
  }
}
