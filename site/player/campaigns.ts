// How the levels of a site fall into lists: each campaign, and then the custom levels.
import { levelToContinue, type Save } from '../../game/host/save/save.ts';
import type { LevelDetails } from '../../game/level/details.ts';

type Listed = Pick<LevelDetails, 'id' | 'custom' | 'campaign'>;

export interface LevelGroup<Level> {
  readonly title: string;
  readonly levels: Level[];
}

export function groupsOf<Level extends Listed>(levels: readonly Level[]): LevelGroup<Level>[] {
  const groups = new Map<string | boolean, LevelGroup<Level>>();
  for (const level of levels) {
    const { custom, campaign } = level;
    const key = campaign ?? custom;
    const group = groups.get(key) ?? {
      title: campaign ?? (custom ? 'Custom levels' : 'Campaign'),
      levels: [],
    };
    groups.set(key, group);
    group.levels.push(level);
  }
  return [...groups.values()];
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
