// What is known of whether a level can be survived. No Node here, so that pages may import it.
import { plural } from '../../game/level/words.ts';
import { REPLAY_SUFFIX, type Replay } from '../../game/replay/replay.ts';
import type { ReplayResult } from '../../game/replay/verify.ts';
import type { BotRun } from './bot/run.ts';

/** `beatable` has a route but no winning run. `unknown` is a puzzle that neither the search nor a run has settled. */
export type Verdict = 'unbeatable' | 'unknown' | 'beatable' | 'verified';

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
  /** For a puzzle, the moves of the solution that was found, and with blocks its pushes. */
  readonly parMoves?: number;
  readonly parPushes?: number;
}

/** What `--require-replay` says of a level that is not verified. */
export function whyUnverified({ verdict, author }: Pick<Assessment, 'verdict' | 'author'>): string {
  if (verdict === 'unbeatable') return 'The level has no winning run, as it has no route to its exit.';
  const ofBot = author ? 'neither the bot nor the replay beside the map wins it' : 'the bot did not win it';
  const tried = verdict === 'unknown' ? 'the search ran out of budget before it found a solution' : ofBot;
  return `The level has no winning run: ${tried}. Win it in the player, download the run, and put it beside the map as <stem>${REPLAY_SUFFIX}.`;
}

/** A puzzle's par in words: "12 pushes", or without blocks "40 moves". */
export function parCountOf({
  parMoves,
  parPushes,
}: Pick<Assessment, 'parMoves' | 'parPushes'>): string | undefined {
  if (parPushes) return plural(parPushes, 'push');
  return parMoves === undefined ? undefined : plural(parMoves, 'move');
}
