// What the open documents mean, kept until they or the files round them change.
import type { TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { MAP_EXTENSION } from '../../game/level/file-names.ts';
import type { ParsedMap } from '../../game/level/source.ts';
import type { Diagnostic } from '../lint/diagnostic.ts';
import type { LevelEntry } from '../pack/pack.ts';
import { lintLevel, readMap } from '../pack/read.ts';
import { editorFiles, pathOfUri, type EditorFiles } from './files.ts';
import { Packs, type Membership } from './packs.ts';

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

interface Loaded {
  readonly files: EditorFiles;
  readonly packs: Packs;
  readonly readings: Map<string, Reading | undefined>;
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
    if (this.#loaded) return this.#loaded;
    const files = editorFiles(this.#documents.all());
    return (this.#loaded = { files, packs: new Packs(files), readings: new Map() });
  }

  /** Undefined for a document that is in no pack. */
  async read(uri: string): Promise<Reading | undefined> {
    const [document, path] = [this.#documents.get(uri), pathOfUri(uri)];
    if (!document || !path) return undefined;
    const loaded = this.#load();
    const member = await loaded.packs.membershipOf(path);
    if (loaded !== this.#loaded) return this.read(uri);
    if (!loaded.readings.has(uri)) loaded.readings.set(uri, member && readingOf(document, path, member));
    return loaded.readings.get(uri);
  }

  async readMap(uri: string): Promise<MapReading | undefined> {
    const reading = await this.read(uri);
    return reading?.map && (reading as MapReading);
  }

  /** The file need not be open. */
  async isMap(uri: string): Promise<boolean> {
    this.followDisk();
    const path = pathOfUri(uri);
    const member = path ? await this.#load().packs.membershipOf(path) : undefined;
    if (member?.isUnsure) return member.entry !== undefined && readMap(member.entry).map.readable;
    return Boolean(member?.entry ?? member?.lacksTiles);
  }
}
