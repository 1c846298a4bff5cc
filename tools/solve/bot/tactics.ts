/** A way to play. */
export interface Tactics {
  /** How near, in cells, a chaser must be for the bot to stop and fight it. */
  readonly fightWithin: number;
  /** How many cells of detour are worth avoiding one of spikes. */
  readonly spikeDetour: number;
  /** Whether it opens gates that the proof does not need, to get round spikes too wide to cross. */
  readonly shunsWideSpikes: boolean;
  /** How many ticks it looks ahead when in danger. */
  readonly horizon: number;
  /** For how many ticks it tries holding each direction to dodge. */
  readonly dodges: readonly number[];
  /** How many harmless dodges are enough to choose from. */
  readonly choices: number;
  /** How many points of damage dealt are worth one taken. */
  readonly caution: number;
  /** Whether it spends its ability on getting about faster. */
  readonly hurries: boolean;
}

const BRISK: Tactics = {
  fightWithin: 5,
  spikeDetour: 4,
  shunsWideSpikes: false,
  horizon: 32,
  dodges: [20],
  choices: 1,
  caution: 12,
  hurries: true,
};
const CAREFUL: Tactics = {
  ...BRISK,
  spikeDetour: 60,
  shunsWideSpikes: true,
  horizon: 60,
  dodges: [8, 20, 40],
  choices: Infinity,
  hurries: false,
};

/** One for each attempt. The first is cheap and nearly always enough. */
export const ATTEMPTS: readonly Tactics[] = [
  BRISK,
  { ...CAREFUL, fightWithin: 9 },
  { ...CAREFUL, fightWithin: 0 },
  { ...CAREFUL, caution: 2, shunsWideSpikes: false },
  { ...CAREFUL, horizon: 90, dodges: [5, 12, 30, 60], fightWithin: 14 },
  { ...BRISK, fightWithin: 0, caution: 1 },
  { ...CAREFUL, horizon: 90, dodges: [5, 12, 30, 60], fightWithin: 3, caution: 4 },
  { ...CAREFUL, horizon: 45, fightWithin: 7, caution: 30 },
];
