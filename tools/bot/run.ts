import type { Replay } from '../../game/replay/replay.ts';
import type { HeroId } from '../../game/sim/tuning.ts';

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
