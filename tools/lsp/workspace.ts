// What the open documents mean, kept until they or the files round them change.
import { basename, dirname } from 'node:path';
import type { TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { remembered } from '../../game/level/collections.ts';
import { DEFAULT_PACK, MAP_EXTENSION } from '../../game/level/file-names.ts';
import type { ParsedMap } from '../../game/level/source.ts';
import { foldersUpFrom, isInside } from '../files/paths.ts';
import type { Diagnostic } from '../lint/diagnostic.ts';
import { reportOn } from '../pack/file.ts';
import { ignoreOf } from '../pack/ignore.ts';
import { loadProject } from '../pack/load.ts';
import { findManifest } from '../pack/manifest.ts';
import type { FileReport, LevelEntry, Pack, Project } from '../pack/pack.ts';
import { lintLevel, readMap } from '../pack/read.ts';
import { findConfig, loadSettings } from '../pack/settings.ts';
import { editorFiles, pathOfUri, type EditorFiles } from './files.ts';

interface Membership {
  /** What is wrong with the pack, apart from the text of its maps. */
  readonly reports: readonly FileReport[];
  readonly entry?: LevelEntry;
  /** Nothing says that its folder holds only maps, so it counts only if it reads as one. */
  readonly isUnsure?: boolean;
  /** It would be a level, but the pack's tiles cannot be read. */
  readonly lacksTiles?: boolean;
}

/** One version of a document that belongs to a pack. */
export interface Reading extends Membership {
  readonly document: TextDocument;
  readonly path: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly map?: ParsedMap;
}

export interface MapReading extends Reading {
  readonly entry: LevelEntry;
  readonly map: ParsedMap;
}

/** It must be thrown away when a file other than a map's text changes. */
interface Loaded {
  readonly files: EditorFiles;
  readonly projects: Map<string, Project>;
  readonly members: Map<string, Membership | undefined>;
  readonly readings: Map<string, Reading | undefined>;
}

/** Which pack a file belongs to, if any. The loader decides, from the nearest thing that marks a pack. */
function findMembership(path: string, { files: tree, projects }: Loaded): Membership | undefined {
  const folder = dirname(path);
  const manifest = findManifest(folder, tree);
  const config = findConfig(folder, tree);
  const usual = foldersUpFrom(folder).find((above) => basename(above) === DEFAULT_PACK);
  const start = manifest ?? config ?? usual;
  if (!start) return undefined;

  const { packs, levels } = remembered(projects, start, () => loadProject([start], tree));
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

function readingOf(document: TextDocument, path: string, member: Membership): Reading | undefined {
  const linted = member.entry && lintLevel(member.entry);
  if (member.isUnsure && !linted?.map.readable) return undefined;
  const ofPack = member.reports.find((report) => report.path === path)?.diagnostics ?? [];
  const diagnostics = [...ofPack, ...(linted?.diagnostics ?? [])];
  return { ...member, document, path, diagnostics, map: linted?.map };
}

export class Workspace {
  readonly #documents: TextDocuments<TextDocument>;
  #loaded?: Loaded;

  constructor(documents: TextDocuments<TextDocument>) {
    this.#documents = documents;
  }

  /** Call it when a document is opened or closed. */
  forget(): void {
    this.#loaded = undefined;
  }

  /** A map's text matters only to that map. Any other file may change the whole pack. */
  noteEdit(uri: string): void {
    if (MAP_EXTENSION.test(uri)) this.#loaded?.readings.delete(uri);
    else this.forget();
  }

  /** Forgets the packs if a file that they were loaded from has changed, and says whether one has. */
  followDisk(): boolean {
    const isStale = this.#loaded?.files.isStale() ?? false;
    if (isStale) this.forget();
    return isStale;
  }

  #load(): Loaded {
    return (this.#loaded ??= {
      files: editorFiles(this.#documents.all()),
      projects: new Map(),
      members: new Map(),
      readings: new Map(),
    });
  }

  #membershipOf(path: string): Membership | undefined {
    return remembered(this.#load().members, path, () => findMembership(path, this.#load()));
  }

  /** Undefined for a document that is in no pack. */
  read(uri: string): Reading | undefined {
    const [document, path] = [this.#documents.get(uri), pathOfUri(uri)];
    if (!document || !path) return undefined;
    const member = this.#membershipOf(path);
    return member && remembered(this.#load().readings, uri, () => readingOf(document, path, member));
  }

  readMap(uri: string): MapReading | undefined {
    const reading = this.read(uri);
    return reading?.map && (reading as MapReading);
  }

  /** The file need not be open. */
  isMap(uri: string): boolean {
    this.followDisk();
    const path = pathOfUri(uri);
    const { entry, isUnsure, lacksTiles = false } = (path && this.#membershipOf(path)) || {};
    return isUnsure ? entry !== undefined && readMap(entry).map.readable : entry !== undefined || lacksTiles;
  }
}
