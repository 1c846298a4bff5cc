import { unescape } from 'node:querystring';
import { firstFew, START_OF_FILE, type Span } from '../../game/level/source.ts';
import { quoted } from '../../game/level/words.ts';
import { diagnose, type Diagnostic } from '../lint/diagnostic.ts';
import { duplicateId } from '../lint/rules/file-rules.ts';
import type { LevelEntry } from './pack.ts';
import { collisionKey, slugOf } from '../../game/level/file-names.ts';

export interface Clash {
  readonly level: LevelEntry;
  readonly first: LevelEntry;
}

/** Each level whose id an earlier one has taken. */
export function findClashes(levels: readonly LevelEntry[]): Clash[] {
  const taken = new Map<string, LevelEntry>();
  return levels.flatMap((level) => {
    // In an address, "a%20b" is "a b".
    const keys = [level.slug, slugOf(unescape(level.details.id))].map(collisionKey);
    const first = keys.map((key) => taken.get(key)).find(Boolean);
    if (!first) for (const key of keys) taken.set(key, level);
    return first ? { level, first } : [];
  });
}

export function describeClashes(
  clashes: readonly Clash[],
  locate: (level: LevelEntry) => Span = () => START_OF_FILE,
): Diagnostic[] {
  return firstFew(clashes, ({ level: { details }, level, first }) => {
    const message =
      details.id === first.details.id
        ? `The id ${quoted(details.id)} already belongs to ${first.file}.`
        : `As a file name or URL, the id ${quoted(details.id)} is the same as ${quoted(first.details.id)} of ${first.file}.`;
    const help = details.custom ? 'Rename this file.' : 'Give this level another id.';
    return diagnose(duplicateId, { ...locate(level), message, help });
  });
}
