// The JSON files that lie among a pack's maps: sidecars, and files that were meant for the pack but that nothing reads.
import { basename, dirname, format, parse } from 'node:path';
import { listedDetails, unmetKeys } from '../../game/level/details.ts';
import { collisionKey, CONFIG_NAME, MANIFEST_NAME } from '../../game/level/file-names.ts';
import { REPLAY_SUFFIX } from '../../game/replay/replay.ts';
import type { ManifestLevel } from '../../schema/generated/manifest.js';
import { validateSidecar, type Sidecar } from '../../schema/generated/sidecar.js';
import { leadsOutside, type FileTree } from '../files/tree.ts';
import { readJsonFile, unreadFile, type PackFile } from './file.ts';
import { fileFinder } from './find-file.ts';
import { speaksOfLevels, type LoadedManifest } from './manifest.ts';

interface Surroundings {
  readonly tree: FileTree;
  readonly root: string;
  /** Whether a JSON file is something else than a sidecar, such as the registry. */
  hasOtherJob(path: string): boolean;
}

function withExtension(path: string, ext: string): string {
  const { dir, name } = parse(path);
  return format({ dir, name, ext });
}

export function mapNameOf(json: string): string {
  return withExtension(json.endsWith(REPLAY_SUFFIX) ? withExtension(json, '') : json, '.txt');
}

/** The map that a sidecar or replay belongs to, if it is there. */
export function mapBeside(json: string, tree: FileTree): string | undefined {
  return basename(json) !== MANIFEST_NAME && tree.stat(mapNameOf(json)) ? mapNameOf(json) : undefined;
}

/** Equal for a map and its sidecar. */
function stemKey(path: string): string {
  const { dir, name } = parse(path);
  return `${dir}/${collisionKey(name)}`;
}

/** Gives a function that reads the sidecar of a map, if it has one. */
export function sidecarReader({
  tree,
  root,
  hasOtherJob,
}: Surroundings): (map: string) => { file?: PackFile; sidecar?: Sidecar } {
  const find = fileFinder(tree, root);
  return (map) => {
    const wanted = withExtension(map, '.json');
    const path = find(wanted);
    if (!path || hasOtherJob(path)) return {};
    if (leadsOutside(tree, root, path)) return { file: unreadFile(path, { leadsOutside: true }) };
    const file = readJsonFile(tree, path, validateSidecar, 'sidecar');
    return { file: { ...file, wantedName: basename(wanted) }, sidecar: file.json.value ?? undefined };
  };
}

/** `entry` is that of the map with this file's name, if there is such a map. */
function unreadSidecar(tree: FileTree, path: string, entry?: ManifestLevel): PackFile | undefined {
  const { text, encoding, json } = readJsonFile(tree, path, validateSidecar, 'sidecar');
  const keys = unmetKeys(json.value ?? {}, entry && listedDetails(entry));
  if (keys.length === 0) return undefined;
  const file = unreadFile(path, { text, encoding });
  if (entry)
    return { ...file, overruled: { id: entry.id, keys, locate: () => json.locate([keys[0]], 'key') } };
  // Any other program's JSON may lie among the maps.
  if (json.slip || json.errors.length > 0) return undefined;
  return { ...file, missingMap: basename(withExtension(path, '.txt')) };
}

/** Of the JSON files found with some maps, those that would cost a theme, a campaign or a setting in silence. */
export function findUnreadJson(
  { tree, root, hasOtherJob }: Surroundings,
  { json, maps, manifest }: { json: Set<string>; maps: Set<string>; manifest?: LoadedManifest },
): PackFile[] {
  if (json.size === 0) return [];
  const entries = new Map(manifest?.listed.map(({ path, entry }) => [stemKey(path), entry]));
  const stems = new Set([...maps].map(stemKey));
  const folders = new Set([...maps].map(dirname));
  const inspect = (path: string): PackFile | undefined => {
    const name = collisionKey(basename(path));
    if (name === CONFIG_NAME)
      return unreadFile(path, dirname(path) === root ? { wantedName: name } : { belowManifest: !!manifest });
    if (hasOtherJob(path)) return undefined;
    const entry = entries.get(stemKey(path));
    if (entry) return unreadSidecar(tree, path, entry);
    if (stems.has(stemKey(path))) return undefined;
    if (name === MANIFEST_NAME && speaksOfLevels(path, tree)) return unreadFile(path, { wantedName: name });
    // A sidecar whose map is ignored is no orphan.
    const isOrphan = folders.has(dirname(path)) && !tree.stat(withExtension(path, '.txt'));
    return isOrphan ? unreadSidecar(tree, path) : undefined;
  };
  return [...json].flatMap((path) => {
    try {
      return inspect(path) ?? [];
    } catch {
      // The pack does not need a file that cannot be opened.
      return [];
    }
  });
}
