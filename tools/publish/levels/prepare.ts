// The costly work on each level: its pictures and the bot's runs. Both are cached by content.
import { bossNameOf } from '../../../game/mechanics/boss/rules.ts';
import { collisionKey } from '../../../game/level/file-names.ts';
import { NO_CELL, type Level } from '../../../game/level/level.ts';
import { parseMap } from '../../../game/level/parse.ts';
import { isDesktopMap } from '../../../game/level/rules.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { levelHash } from '../../../game/replay/hash.ts';
import { isError } from '../../lint/diagnostic.ts';
import type { Art } from '../../preview/art.ts';
import { forEachPicture, inTurn } from '../../preview/batch.ts';
import { previewSize } from '../../preview/preview.ts';
import { errorMarks } from '../../preview/marks.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { lintLevel } from '../../pack/read.ts';
import type { Assessment } from '../../solve/verdict.ts';
import type { CatalogLevel, LevelFacts } from '../catalog.ts';
import { factsOf } from './facts.ts';
import { picturesOf, type LevelPictures } from './pictures.ts';
import { withVerifier, type Verify } from './verifier.ts';

/** A larger map is played on a thread that ends before it is drawn, so that the two do not hold their memory together. */
const MOST_CELLS_SIDE_BY_SIDE = 512 * 512;

export interface PreparedLevel {
  /** The map, as the player and the desktop game read it. */
  readonly text: string;
  readonly pictures: LevelPictures;
  readonly assessment: Assessment;
  readonly facts: LevelFacts &
    Pick<CatalogLevel, 'width' | 'height' | 'hash' | 'boss' | 'hasKey' | 'desktop' | 'previewSize'>;
}

/** Undefined for a file that holds no map at all. One with errors is drawn with them marked, and not played. */
async function prepareLevel(entry: LevelEntry, art: Art, verify: Verify): Promise<PreparedLevel | undefined> {
  const { text, map, diagnostics } = lintLevel(entry);
  if (!map.readable) return undefined;
  const { level } = map;
  const { details, path, pack } = entry;
  const read = (): Level => parseMap(text, pack.registry).level;
  const job = {
    text,
    registry: pack.registry.data,
    ...(diagnostics.some(isError) ? { heroes: [] } : { place: { path, root: entry.pack.root } }),
  };
  const subject = { art, read, details, accent: pack.config.site?.accent, marks: errorMarks(diagnostics) };
  const [assessment, pictures] =
    level.tiles.length > MOST_CELLS_SIDE_BY_SIDE
      ? [
          await inTurn(() => withVerifier((verifyAlone) => verifyAlone(job))),
          await picturesOf(subject, level),
        ]
      : await Promise.all([verify(job), picturesOf(subject, level)]);
  const facts = {
    ...factsOf(level),
    width: level.width,
    height: level.height,
    hash: levelHash(level),
    boss: level.boss === NO_CELL ? undefined : bossNameOf(details),
    hasKey: level.key !== NO_CELL,
    desktop: level.registry.desktop ? isDesktopMap(level) : undefined,
    previewSize: previewSize(level),
  };
  // With a text rule turned off, the file as typed could mean something else to the desktop game.
  return { text: map.exact ? text : writeLevel(level), pictures, assessment, facts };
}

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
