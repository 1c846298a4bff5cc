// What is known of whether a level can be survived. No Node here, so that pages may import it.
import { REPLAY_SUFFIX, type Replay } from '../../game/replay/replay.ts';
import type { ReplayResult } from '../../game/replay/verify.ts';
import type { BotRun } from './bot/run.ts';

/** `beatable` has a route but no winning run. */
export type Verdict = 'unbeatable' | 'beatable' | 'verified';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'extreme'] as const;

export interface Difficulty {
  readonly name: (typeof DIFFICULTIES)[number];
  /** From 0 to 10, with one decimal. */
  readonly score: number;
}

/** The replay file beside a map. */
export interface AuthorRun {
  readonly path: string;
  readonly result: ReplayResult | 'damaged';
  /** One sentence on how it ended, or on why it cannot be read. */
  readonly message: string;
  /** Only if it wins. */
  readonly replay?: Replay;
}

export interface Assessment {
  readonly verdict: Verdict;
  /** One for each hero that the bot played. */
  readonly runs: readonly BotRun[];
  readonly author?: AuthorRun;
  /** The run to show. It is there exactly when the level is verified. */
  readonly solution?: Replay;
  /** Par and difficulty are the level's, whichever heroes were asked for. A level that nobody wins has neither. */
  readonly parTicks?: number;
  readonly difficulty?: Difficulty;
}

/** What `--require-replay` says of a level that is not verified. */
export function whyUnverified({ verdict, author }: Assessment): string {
  if (verdict === 'unbeatable') return 'The level has no winning run, as it has no route to its exit.';
  const tried = author ? 'neither the bot nor the replay beside the map wins it' : 'the bot did not win it';
  return `The level has no winning run: ${tried}. Win it in the player, download the run, and put it beside the map as <stem>${REPLAY_SUFFIX}.`;
}
