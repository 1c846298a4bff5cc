import { parse } from 'node:path';
import { REPLAY_SUFFIX, writeReplay } from '../../../game/replay/replay.ts';
import type { LevelEntry, Pack } from '../../pack/pack.ts';
import { slugOf } from '../../../game/level/file-names.ts';
import type { CatalogLevel, PublicLevel } from '../catalog.ts';
import type { FileSet } from '../files.ts';
import { daysAdded } from './history.ts';
import type { PreparedLevel } from './prepare.ts';

interface CatalogEntry {
  /** For `levels.json`. */
  readonly listed: PublicLevel;
  readonly full: CatalogLevel;
}

/** Adds a level's files to the site. `number` is its place in its campaign. */
function publishLevel(
  entry: LevelEntry,
  number: number,
  prepared: PreparedLevel,
  set: FileSet,
): CatalogEntry {
  const { slug, details } = entry;
  const { previewSize } = prepared;
  const { solution, parTicks, parMoves, parPushes, difficulty } = prepared.assessment;
  const { counts, steps, stepCount, ...listedFacts } = prepared.facts;
  // The map keeps its name, since a custom level's id comes from it.
  const stem = slugOf(parse(entry.path).name);
  const urlOf = set.add(`levels/${slug}`, {
    [`${stem}.txt`]: prepared.text,
    ...prepared.pictures,
    ...prepared.diagrams,
    ...(solution && { [stem + REPLAY_SUFFIX]: writeReplay(solution) }),
  });
  const listed: PublicLevel = {
    ...details,
    number: details.custom ? undefined : number,
    ...listedFacts,
    verified: solution !== undefined,
    parTicks,
    parMoves,
    parPushes,
    difficulty: difficulty?.name,
    difficultyScore: difficulty?.score,
    pageUrl: set.urlOf(`levels/${slug}/`),
    mapUrl: urlOf(`${stem}.txt`),
    previewUrl: urlOf('preview.png'),
    thumbnailUrl: urlOf('thumbnail.jpg'),
    wiringUrl: urlOf('wiring.svg'),
    graphUrl: urlOf('graph.svg'),
    glimpseUrl: prepared.pictures['glimpse.png'] && urlOf('glimpse.png'),
    solutionUrl: solution && urlOf(stem + REPLAY_SUFFIX),
  };
  return {
    listed,
    full: { ...listed, slug, counts, steps, stepCount, previewSize, cardUrl: urlOf('card.jpg') },
  };
}

/** Adds the files of a pack's levels to the site. */
export function publishLevels(
  pack: Pack,
  levels: ReadonlyMap<LevelEntry, PreparedLevel>,
  set: FileSet,
): CatalogEntry[] {
  const dayOf = daysAdded(pack.root);
  // Beside other campaigns the first needs a name too, and takes the pack's.
  const firstTitle = (pack.levels.some(({ details }) => details.campaign) && pack.title) || undefined;
  const counts = new Map<string | undefined, number>();
  return [...levels].map(([entry, prepared]) => {
    const { custom, campaign = custom ? undefined : firstTitle, added = dayOf(entry.path) } = entry.details;
    const number = (counts.get(campaign) ?? 0) + 1;
    counts.set(campaign, number);
    return publishLevel({ ...entry, details: { ...entry.details, added, campaign } }, number, prepared, set);
  });
}
