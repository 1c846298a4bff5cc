import { REPLACEMENT_CHARACTER } from '../lint/decode.ts';
import { repairMap, type RemovedText } from '../lint/fix.ts';
import { desktopEncoding } from '../lint/rules/desktop-encoding.ts';
import type { FileReport, LevelEntry, Pack } from './pack.ts';
import { lintLevel } from './read.ts';
import { rewriteFile } from '../files/write.ts';

/** A document may show a map, and its prose is not stray. */
const DOCUMENT_NAME = /(^|[\\/])(readme|contributing)[^\\/]*$|\.md$/i;

/** Saves a map with every certain repair made. Returns the text that went, or undefined if it saved nothing. */
export function fixLevel(entry: LevelEntry): readonly RemovedText[] | undefined {
  const { text, diagnostics } = lintLevel(entry);
  const isDocument = DOCUMENT_NAME.test(entry.path) && diagnostics.some(({ rule }) => rule === 'stray-text');
  if (isDocument || !diagnostics.some(({ fix }) => fix)) return undefined;
  const fixed = repairMap(text, { registry: entry.pack.registry, rules: entry.pack.config.rules });
  // Writing would destroy the bytes that could not be read.
  if (fixed.text.includes(REPLACEMENT_CHARACTER)) return undefined;
  rewriteFile(entry.path, fixed.text);
  return fixed.removed;
}

/** The manifest and sidecars that only need saving again as plain UTF-8. */
export function misencodedFiles({ reports }: Pack): FileReport[] {
  return reports.filter(({ diagnostics }) =>
    diagnostics.some(({ rule, fix }) => rule === desktopEncoding.name && fix),
  );
}
