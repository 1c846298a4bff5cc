// How the levels of a site fall into lists: each campaign, and then the custom levels.
import { levelToContinue, type Save } from '../../game/host/save/save.ts';
import { groupedBy } from '../../game/level/collections.ts';
import type { LevelDetails } from '../../game/level/details.ts';

type Listed = Pick<LevelDetails, 'id' | 'custom' | 'campaign'>;

interface LevelGroup<Level> {
  readonly title: string;
  readonly levels: Level[];
}

export function groupsOf<Level extends Listed>(levels: readonly Level[]): LevelGroup<Level>[] {
  return Array.from(groupedBy(levels, ({ campaign, custom }) => campaign ?? custom).values(), (group) => ({
    title: group[0].campaign ?? (group[0].custom ? 'Custom levels' : 'Campaign'),
    levels: group,
  }));
}

/** A player stays in the group that they played last, until all of it is won. */
export function continueAmong<Level extends { id: string }>(
  groups: readonly { readonly levels: readonly Level[] }[],
  save: Save,
): Level | undefined {
  const current = groups.find(({ levels }) => levels.some(({ id }) => id === save.last_played));
  const all = groups.flatMap(({ levels }) => levels);
  return levelToContinue(current?.levels ?? [], save) ?? levelToContinue(all, save);
}
