// The costly work on one level: its pictures and the bot's runs. Both are cached by content.
import { bossIndexOf, BOSS_NAMES } from '../../game/level/boss-name.ts';
import type { LevelDetails } from '../../game/level/details.ts';
import { NO_CELL, type Level } from '../../game/level/level.ts';
import { writeLevel } from '../../game/level/write.ts';
import { levelHash } from '../../game/replay/hash.ts';
import { isError } from '../lint/diagnostic.ts';
import type { Art } from '../preview/art.ts';
import { renderCard } from '../preview/card.ts';
import { errorMarks } from '../preview/marks.ts';
import { toJpeg } from '../preview/raster.ts';
import { fitted, previewKey, previewSize, renderPreview, type PreviewOptions } from '../preview/preview.ts';
import { contentHash, openCache } from '../project/cache.ts';
import type { LevelEntry } from '../project/pack.ts';
import { lintLevel } from '../project/read.ts';
import type { Clearance } from '../verify/clearance.ts';
import { verifyLevel } from '../verify/verify-level.ts';
import { cached } from './cached.ts';
import { THUMBNAIL_SIZE, type CatalogLevel, type LevelFacts } from './catalog.ts';
import type { Content } from './files.ts';
import { factsOf } from './level-facts.ts';
import { wiringOverlay } from './wiring-overlay.ts';

type Pictures = Record<'preview.png' | 'thumbnail.jpg' | 'card.jpg' | 'wiring.svg', Content>;

export interface PreparedLevel {
  /** The map, as the player and the desktop game read it. */
  readonly text: string;
  readonly pictures: Pictures;
  readonly clearance: Clearance;
  readonly facts: LevelFacts &
    Pick<CatalogLevel, 'width' | 'height' | 'hash' | 'boss' | 'hasKey' | 'previewSize'>;
}

function picturesOf(
  art: Art,
  level: Level,
  details: LevelDetails,
  marks: PreviewOptions['marks'],
): Promise<Pictures> {
  const scene = { atlas: art.atlas, level, details };
  const caption = {
    title: details.title,
    subtitle: details.author ? `by ${details.author}` : details.tagline,
  };
  const key = contentHash(
    previewKey(art, level, details, { marks, thumbnail: THUMBNAIL_SIZE }),
    JSON.stringify(caption),
  );
  return cached(openCache('level-pictures'), key, async () => {
    const [preview, thumbnail, card] = await Promise.all([
      renderPreview(scene, { marks }),
      fitted(scene, THUMBNAIL_SIZE, { marks }).then(toJpeg),
      renderCard(scene, caption),
    ]);
    return {
      'preview.png': preview,
      'thumbnail.jpg': thumbnail,
      'card.jpg': card,
      'wiring.svg': wiringOverlay(level),
    };
  });
}

/** Undefined for a file that holds no map at all. One with errors is drawn with them marked, and not played. */
export async function prepareLevel(entry: LevelEntry, art: Art): Promise<PreparedLevel | undefined> {
  const { text, map, diagnostics } = lintLevel(entry);
  if (!map.readable) return undefined;
  const { level } = map;
  const marks = errorMarks(diagnostics);
  const pictures = await picturesOf(art, level, entry.details, marks);
  const clearance = verifyLevel(level, diagnostics.some(isError) ? { heroes: [] } : { mapPath: entry.path });
  const facts = {
    ...factsOf(level),
    width: level.width,
    height: level.height,
    hash: levelHash(level),
    boss: level.boss === NO_CELL ? undefined : BOSS_NAMES[bossIndexOf(entry.details.id)],
    hasKey: level.key !== NO_CELL,
    previewSize: previewSize(level, {}),
  };
  // With a text rule turned off, the file as typed could mean something else to the desktop game.
  return { text: map.exact ? text : writeLevel(level), pictures, clearance, facts };
}
