// The files as the editor has them: unsaved text over the disk, with a record of what was looked at.
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { resolve } from 'node:path';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { MAP_EXTENSION } from '../../game/level/file-names.ts';
import { memoryTree, type MemoryFile } from '../files/memory.ts';
import { disk, readText, type FileTree } from '../files/tree.ts';
import type { Encoding } from '../lint/decode.ts';
import { BYTE_ORDER_MARK } from './positions.ts';

export interface EditorFiles extends FileTree {
  /** Whether something on disk has changed since it was looked at. */
  isStale(): boolean;
}

/** Undefined for what is no file on this machine, such as an untitled buffer. */
export function pathOfUri(uri: string): string | undefined {
  try {
    return resolve(fileURLToPath(uri));
  } catch {
    return undefined;
  }
}

/** Differs once a path has come or gone, or with `content`, once it has been written to. */
function stampOf(path: string, content: boolean): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return String(stats && (content ? [stats.ino, stats.size, stats.ctimeMs] : stats.mode));
  } catch (error) {
    return String(error);
  }
}

function encodingOnDisk(tree: FileTree, path: string): Encoding {
  try {
    return readText(tree, path)?.encoding ?? 'utf-8';
  } catch {
    return 'utf-8';
  }
}

/** Most editors hide a byte-order mark and write it back, so the text is given as saving would store it. */
function asSaved(document: TextDocument, stored: FileTree, path: string): MemoryFile {
  let encoding: Encoding | undefined;
  const read = (): Buffer => {
    const text = document.getText();
    encoding ??= encodingOnDisk(stored, path);
    const mark = encoding === 'utf-8' || text.startsWith(BYTE_ORDER_MARK) ? '' : BYTE_ORDER_MARK;
    return Buffer.from(mark + text, encoding === 'utf-16' ? 'utf16le' : 'utf8');
  };
  return {
    read,
    get size() {
      return read().length;
    },
  };
}

/**
 * Later edits of the documents show through. What the loader asks is all that its answer depends on,
 * so no list of the files that matter is needed to know when to load again.
 */
export function editorFiles(documents: readonly TextDocument[]): EditorFiles {
  const seen = new Map<string, { content: boolean; stamp: string }>();
  const note = (path: string, content: boolean): string => {
    const known = seen.get(path);
    if (!known || (content && !known.content)) seen.set(path, { content, stamp: stampOf(path, content) });
    return path;
  };
  const stored: FileTree = {
    ...disk,
    // A pack has many maps, and the listing of their folder already tells when one comes or goes.
    stat: (path) => disk.stat(MAP_EXTENSION.test(path) ? path : note(path, false)),
    list: (folder) => disk.list(note(folder, true)),
    read: (path) => disk.read(note(path, true)),
  };
  const unsaved = documents.flatMap((document) => {
    const path = pathOfUri(document.uri);
    return path ? [[path, asSaved(document, stored, path)] as const] : [];
  });
  return {
    ...memoryTree(Object.fromEntries(unsaved), stored),
    isStale: () => [...seen].some(([path, { content, stamp }]) => stampOf(path, content) !== stamp),
  };
}
