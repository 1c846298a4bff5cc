import type { Art } from '../preview/art.ts';
import { forEachPicture } from '../preview/batch.ts';
import type { LevelEntry } from '../pack/pack.ts';
import { collisionKey } from '../../game/level/file-names.ts';
import { prepareLevel, type PreparedLevel } from './levels/prepare.ts';
import { withVerifier } from './levels/verifier.ts';

/** Of levels that would share an address, only the first. */
export function withOwnPages(entries: readonly LevelEntry[]): LevelEntry[] {
  const taken = new Set<string>();
  return entries.filter(({ slug }) => !taken.has(collisionKey(slug)) && taken.add(collisionKey(slug)));
}

/** In the order given, without the files that hold no map. */
export async function prepareLevels(
  entries: readonly LevelEntry[],
  art: Art,
  onDone: () => void = () => {},
): Promise<Map<LevelEntry, PreparedLevel>> {
  const done = new Map<LevelEntry, PreparedLevel | undefined>();
  await withVerifier((verify) =>
    forEachPicture(entries, async (entry) => {
      done.set(entry, await prepareLevel(entry, art, verify));
      onDone();
    }),
  );
  return new Map(entries.filter((entry) => done.get(entry)).map((entry) => [entry, done.get(entry)!]));
}
