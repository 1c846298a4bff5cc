import type { Replay } from '../../../game/replay/replay.ts';
import { TICKS_PER_SECOND, type HeroId } from '../../../game/sim/tuning.ts';

/** `stuck` made no progress for long; `over-limit` ran out of ticks or work. */
export type Ending = 'won' | 'died' | 'stuck' | 'over-limit' | 'unbeatable';

/** How the bot fared with one hero, on its last attempt. */
export interface BotRun {
  readonly hero: HeroId;
  readonly won: boolean;
  readonly ending: Ending;
  readonly attempts: number;
  readonly ticks: number;
  /** Health lost. */
  readonly damage: number;
  /** Ticks spent fighting, dodging, or at spikes. */
  readonly dangerTicks: number;
  /** Where the hero ended, as x and y in cells. Absent if the level was not played. */
  readonly endedAt?: readonly [number, number];
  /** Only if it won. */
  readonly replay?: Replay;
}

export function formatTicks(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
}

/** One sentence for a person. */
export function describeRun({ ending, ticks, endedAt }: BotRun): string {
  const place = endedAt && `row ${endedAt[1] + 1}, column ${endedAt[0] + 1}`;
  const sentences: Record<Ending, string> = {
    won: `The bot won in ${formatTicks(ticks)}.`,
    died: `The bot died at ${place}.`,
    stuck: `The bot got no further than ${place}.`,
    'over-limit': `The bot reached its limit of time or work at ${place}.`,
    unbeatable: 'The level has no route to its exit, so the bot did not play.',
  };
  return sentences[ending];
}
