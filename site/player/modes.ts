import type { DungeonContext, DungeonModule } from '../../game/modules/dungeon/context.ts';
import type { Replay } from '../../game/replay/replay.ts';
import { fetchText, gameCode } from '../../game/host/fetch.ts';
import type { LibraryEntry } from './library.ts';
import type { PlayMode } from './options.ts';

/** A run to watch: a replay file's text, or the fragment of a link. With neither, it is the level's solution. */
export interface Watched {
  readonly replay?: string;
  readonly fragment?: string;
}

interface Mode {
  /** The button that switches to it. */
  readonly label: string;
  /** `quitLabel` names what the module's `stop` leads to. */
  load(context: DungeonContext, watched: Watched, quitLabel: string): Promise<DungeonModule>;
}

async function solutionOf({ published }: LibraryEntry): Promise<string> {
  if (!published?.solutionUrl) throw new Error('No run that wins this level is known.');
  return fetchText(published.solutionUrl, 'The solution');
}

async function replayOf(level: LibraryEntry, { replay, fragment }: Watched): Promise<Replay> {
  if (fragment !== undefined)
    return (await gameCode(import('../../tools/edit/share-link.ts'))).decodeRun(fragment);
  const { parseReplay } = await gameCode(import('../../game/replay/parse.ts'));
  return parseReplay(replay ?? (await solutionOf(level)));
}

/** The ways to play a level. Each is fetched only when it is chosen. */
export const MODES: Record<PlayMode, Mode> = {
  live: {
    label: 'Play live',
    load: async (context) => (await gameCode(import('../../game/modules/live/live.ts'))).liveModule(context),
  },
  turns: {
    label: 'Play turn-based',
    load: async (context) =>
      (await gameCode(import('../../game/modules/turns/dungeon-module.ts'))).turnBasedModule(context),
  },
  watch: {
    label: 'Watch solution',
    async load(context, watched, quitLabel) {
      const { watchModule } = await gameCode(import('../../game/modules/watch/watch.ts'));
      return watchModule(context, (level) => replayOf(level, watched), quitLabel);
    },
  },
};
