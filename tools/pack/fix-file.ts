import { REPLACEMENT_CHARACTER } from '../lint/decode.ts';
import { repairMap, type Repaired } from '../lint/fix.ts';
import { desktopEncoding } from '../lint/rules/desktop.ts';
import type { FileReport, LevelEntry, Pack } from './pack.ts';
import { lintLevel, lintOptionsOf } from './read.ts';

/** A document may show a map, and its prose is not stray. */
const DOCUMENT_NAME = /(^|[\\/])(readme|contributing)[^\\/]*$|\.md$/i;

/** A map with every certain repair made, or undefined if it is to stay as it is. */
export function repairLevel(entry: LevelEntry): Repaired | undefined {
  const { text, diagnostics } = lintLevel(entry);
  const isDocument = DOCUMENT_NAME.test(entry.path) && diagnostics.some(({ rule }) => rule === 'stray-text');
  if (isDocument || !diagnostics.some(({ fix }) => fix)) return undefined;
  const fixed = repairMap(text, lintOptionsOf(entry));
  // Writing would destroy the bytes that could not be read.
  return fixed.text.includes(REPLACEMENT_CHARACTER) ? undefined : fixed;
}

/** The manifest and sidecars that only need saving again as plain UTF-8. */
export function misencodedFiles({ reports }: Pack): FileReport[] {
  return reports.filter(({ diagnostics }) =>
    diagnostics.some(({ rule, fix }) => rule === desktopEncoding.name && fix),
  );
}
