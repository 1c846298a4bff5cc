import { REPLACEMENT_CHARACTER } from '../lint/decode.ts';
import { fixMap } from '../lint/fix.ts';
import { desktopEncoding } from '../lint/rules/desktop-encoding.ts';
import type { FileReport, LevelEntry, Pack } from './pack.ts';
import { lintLevel } from './read.ts';
import { rewriteFile } from '../files/write.ts';

/** A document may show a map, and its prose is not stray. */
const DOCUMENT_NAME = /(^|[\\/])(readme|contributing)[^\\/]*$|\.md$/i;

/** Saves a map with every certain repair made. False if there was none to make. */
export function fixLevel(entry: LevelEntry): boolean {
  const { text, encoding, diagnostics } = lintLevel(entry);
  const isDocument = DOCUMENT_NAME.test(entry.path) && diagnostics.some(({ rule }) => rule === 'stray-text');
  if (isDocument || !diagnostics.some(({ fix }) => fix)) return false;
  const fixed = fixMap(text, { registry: entry.pack.registry, rules: entry.pack.config.rules });
  // Writing would destroy the bytes that could not be read.
  if (encoding === 'damaged' && fixed.includes(REPLACEMENT_CHARACTER)) return false;
  rewriteFile(entry.path, fixed);
  return true;
}

/** The manifest and sidecars that only need saving again as plain UTF-8. */
export function misencodedFiles({ reports }: Pack): FileReport[] {
  return reports.filter(({ diagnostics }) =>
    diagnostics.some(({ rule, fix }) => rule === desktopEncoding.name && fix),
  );
}
