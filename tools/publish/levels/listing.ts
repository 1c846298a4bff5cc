import { parse } from 'node:path';
import { slugOf } from '../../../game/level/file-names.ts';
import { REPLAY_SUFFIX } from '../../../game/replay/replay.ts';
import type { Pack } from '../../pack/pack.ts';
import type { CatalogLevel, PublicLevel } from '../catalog.ts';
import type { FileSet } from '../files.ts';
import { daysAdded } from './history.ts';
import type { PreparedLevels } from './prepare.ts';

/** Adds the files of a pack's levels to the site. Gives each level as `levels.json` lists it, and in full. */
export function publishLevels(
  pack: Pack,
  levels: PreparedLevels,
  set: FileSet,
): { listed: PublicLevel; full: CatalogLevel }[] {
  const dayOf = daysAdded(pack.root);
  // Beside other campaigns the first needs a name too, and takes the pack's.
  const firstTitle = (pack.levels.some(({ details }) => details.campaign) && pack.title) || undefined;
  const numbers = new Map<string | undefined, number>();
  return [...levels].map(([{ path, slug, details }, prepared]) => {
    const { custom, campaign = custom ? undefined : firstTitle, added = dayOf(path) } = details;
    numbers.set(campaign, (numbers.get(campaign) ?? 0) + 1);
    const { text, pictures, diagrams, solution, rating, previewSize } = prepared;
    const { actions, counts, steps, stepCount, ...listedFacts } = prepared.facts;
    // The map keeps its name, since a custom level's id comes from it.
    const stem = slugOf(parse(path).name);
    const urlOf = set.add(`levels/${slug}`, {
      [`${stem}.txt`]: text,
      ...pictures,
      ...diagrams,
      ...(solution && { [stem + REPLAY_SUFFIX]: solution }),
    });
    const listed: PublicLevel = {
      ...details,
      added,
      campaign,
      number: custom ? undefined : numbers.get(campaign),
      ...listedFacts,
      verified: solution !== undefined,
      ...rating,
      pageUrl: set.urlOf(`levels/${slug}/`),
      mapUrl: urlOf(`${stem}.txt`),
      previewUrl: urlOf('preview.png'),
      thumbnailUrl: urlOf('thumbnail.jpg'),
      wiringUrl: urlOf('wiring.svg'),
      graphUrl: urlOf('graph.svg'),
      glimpseUrl: pictures['glimpse.png'] && urlOf('glimpse.png'),
      solutionUrl: solution && urlOf(stem + REPLAY_SUFFIX),
    };
    return {
      listed,
      full: { ...listed, slug, actions, counts, steps, stepCount, previewSize, cardUrl: urlOf('card.jpg') },
    };
  });
}
