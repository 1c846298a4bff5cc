// Reads the two sides of a diff, from disk or from git, and links to where the new one can be played.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { JSON_EXTENSION, MANIFEST_NAME } from '../../game/level/file-names.ts';
import { NO_CELL } from '../../game/level/level.ts';
import { REPLAY_SUFFIX } from '../../game/replay/replay.ts';
import { LinkError } from '../edit/fragment.ts';
import { encodeLevel, playUrl } from '../edit/share-link.ts';
import { UserError } from '../files/errors.ts';
import { displayPath, isInside, relativePath } from '../files/paths.ts';
import { disk, leadsOutside, readText } from '../files/tree.ts';
import { revisionAround } from '../git/revision.ts';
import { addressFrom } from '../pack/address.ts';
import { loadPack, loadProject } from '../pack/load.ts';
import { findManifest } from '../pack/manifest.ts';
import { NO_TEXT, type LevelEntry, type Pack } from '../pack/pack.ts';
import { hasErrors, lintLevel } from '../pack/read.ts';
import { loadSettings } from '../pack/settings.ts';
import { identityOf } from '../publish/site/identity.ts';
import { compare, detailEdits, flattened, type Details, type Version } from './core/compare.ts';
import type { Change } from './core/map-changes.ts';
import { comparePacks, type PackDiff } from './core/packs.ts';

export interface FileVersion extends Version {
  readonly entry: LevelEntry;
}

export interface Review extends PackDiff<FileVersion> {
  /** The new side. */
  readonly pack: Pack;
  /** To the pack's own title, description and config. */
  readonly packChanges: readonly Change[];
  /** Why the comparison may mislead. */
  readonly caveat?: string;
}

function replayOf({ path, pack: { tree, root } }: LevelEntry): string | undefined {
  const file = join(dirname(path), parse(path).name + REPLAY_SUFFIX);
  if (tree.stat(file)?.kind !== 'file' || leadsOutside(tree, root, file)) return undefined;
  return readText(tree, file)?.text ?? '';
}

/** Most levels are unchanged, and so are never parsed. */
function versionOf(entry: LevelEntry): FileVersion {
  const content = readText(entry.pack.tree, entry.path);
  let linted: ReturnType<typeof lintLevel> | undefined;
  return {
    ...(content ?? NO_TEXT),
    entry,
    details: entry.details,
    name: relativePath(entry.pack.root, entry.path),
    replay: replayOf(entry),
    get map() {
      return (linted ??= lintLevel(entry, content)).map;
    },
    get diagnostics() {
      return (linted ??= lintLevel(entry, content)).diagnostics;
    },
  };
}

function isMap(path: string): boolean {
  return !statSync(path).isDirectory() && !JSON_EXTENSION.test(path);
}

function hasUnreadableManifest({ levels, reports }: Pack): boolean {
  return (
    hasErrors(reports.filter(({ path }) => basename(path) === MANIFEST_NAME)) &&
    levels.every(({ details }) => details.custom)
  );
}

/** A broken manifest's ids and titles are unknown, so breaking or repairing it must not seem to rename every level. */
function withKnownDetails(versions: FileVersion[], others: readonly FileVersion[]): FileVersion[] {
  if (versions.length === 0 || !hasUnreadableManifest(versions[0].entry.pack)) return versions;
  const known = new Map(others.map(({ name, details }) => [name, details]));
  return versions.map((version) => ({ ...version, details: known.get(version.name) ?? version.details }));
}

function packChanges(before: Pack, after: Pack): Change[] {
  const isKnown = ![before, after].some(hasUnreadableManifest);
  const detailsOf = ({ title, description, config }: Pack): Details => ({
    ...(isKnown && { title, description }),
    ...flattened({ ...config, $schema: '', version: '' }, 'config'),
  });
  return detailEdits(detailsOf(before), detailsOf(after));
}

function reviewPacks(oldPack: Pack, pack: Pack): Review {
  const after = pack.levels.map(versionOf);
  const before = withKnownDetails(oldPack.levels.map(versionOf), after);
  const levels = comparePacks(before, withKnownDetails(after, before));
  return { ...levels, pack, packChanges: packChanges(oldPack, pack) };
}

/** Stands for a map or a folder that has been deleted. */
function emptyPack(path: string, tree = disk): Pack {
  const folder = /\.(txt|json)$/i.test(path) ? dirname(path) : path;
  const manifest = findManifest(folder, tree);
  const root = manifest ? dirname(manifest) : folder;
  return { ...loadSettings(root, tree).settings, root, title: '', description: '', levels: [], reports: [] };
}

/** Two maps, or two packs. */
export async function reviewPaths(oldPath: string, newPath: string): Promise<Review> {
  if (isMap(oldPath) !== isMap(newPath)) throw new UserError('Name two maps or two packs, not one of each.');
  const [oldPack, pack] = [await loadPack(oldPath), await loadPack(newPath)];
  const [[before], [after]] = [oldPack.levels, pack.levels];
  if (!isMap(newPath) || !before || !after) return reviewPacks(oldPack, pack);
  const diff = compare(versionOf(before), versionOf(after), false);
  return { levels: diff ? [diff] : [], unchanged: diff ? 0 : 1, reordered: false, pack, packChanges: [] };
}

/** The working tree against a git ref. */
export async function reviewSince(ref: string, path: string): Promise<Review> {
  const isDeleted = !existsSync(path);
  const pack = isDeleted ? emptyPack(resolve(path)) : await loadPack(path);
  const { tree, folder, caveat } = revisionAround(pack.root, ref);
  // Whatever is wrong with the old pack must not fail the change that repairs it.
  const { packs, levels } = loadProject([folder], tree);
  const named = join(folder, relativePath(pack.root, path));
  const isManifest = !isDeleted && JSON_EXTENSION.test(path);
  const before = levels.filter((entry) => isManifest || isInside(named, entry.path));
  if (isDeleted && before.length === 0)
    throw new UserError(`${displayPath(path)} is neither here nor in that commit. Name a pack.`);
  const review = reviewPacks({ ...(packs[0] ?? emptyPack(folder, tree)), levels: before }, pack);
  const isWholePack = !isDeleted && !isMap(path);
  return { ...review, packChanges: isWholePack ? review.packChanges : [], caveat };
}

/** Where GitHub Pages serves a repository. */
function pagesUrl(repositoryUrl: string): string {
  const [owner, name] = repositoryUrl.split('/').slice(-2);
  const host = `${owner}.github.io`.toLowerCase();
  return `https://${host}/${name.toLowerCase() === host ? '' : name}`;
}

/** The address of the pack's portal, ending in a slash: as given, as configured, or its repository's Pages site. */
export function portalUrl(pack: Pack, site?: string): string | undefined {
  const { repository } = identityOf(pack);
  const { origin, base } = addressFrom(
    { site },
    pack.config.site?.url ?? (repository && pagesUrl(repository.url)),
  );
  return origin && origin + base;
}

/** A link that carries the level, so that it can be played before it is published. */
export function playLink(portal: string, { text, details, map }: Version): string | undefined {
  if (!map.readable || map.level.start === NO_CELL) return undefined;
  try {
    return playUrl(portal, encodeLevel({ text, details }));
  } catch (error) {
    if (error instanceof LinkError) return undefined;
    throw error;
  }
}
