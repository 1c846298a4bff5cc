// Par and difficulty. docs/replays.md explains both to authors.
import type { Replay } from '../../game/replay/replay.ts';
import { HEROES, TICKS_PER_SECOND } from '../../game/sim/tuning.ts';
import type { BotRun } from './bot/run.ts';
import { DIFFICULTIES, type Assessment, type Difficulty } from './verdict.ts';

/** The bot knows the way and never hesitates, so a person gets longer. */
const PAR_FACTOR = 1.5;

const TOP_SCORE = 10;
/** What each part of a won run can add to its score. */
const POINTS = { length: 2, danger: 5, harm: 2, retry: 1 };
/** The seconds that earn half of a part's points. More earn ever less, so that no level is off the scale. */
const HALF_AT = { length: 30, danger: 10 };
/** The lowest score of each of the `DIFFICULTIES`. */
const THRESHOLDS = [0, 1.5, 3.5, 5.5];

export function shareOfHealthLost({ hero, damage }: BotRun): number {
  return damage / HEROES[hero].health;
}

function scoreOf(run: BotRun): number {
  if (!run.won) return TOP_SCORE;
  const share = (ticks: number, halfAt: number): number => ticks / (ticks + halfAt * TICKS_PER_SECOND);
  return (
    POINTS.length * share(run.ticks, HALF_AT.length) +
    POINTS.danger * share(run.dangerTicks, HALF_AT.danger) +
    POINTS.harm * shareOfHealthLost(run) +
    POINTS.retry * Number(run.attempts > 1)
  );
}

function difficultyOf(runs: readonly BotRun[]): Difficulty {
  const mean = runs.reduce((sum, run) => sum + scoreOf(run), 0) / runs.length;
  const score = Math.round(mean * 10) / 10;
  return { name: DIFFICULTIES[THRESHOLDS.findLastIndex((lowest) => score >= lowest)], score };
}

/** `runs` must be the level's standard ones, so that every command gives the same figures. */
export function ratingOf(
  runs: readonly BotRun[],
  authorWin?: Replay,
): Pick<Assessment, 'parTicks' | 'difficulty'> {
  const botWin = runs.find(({ won }) => won);
  const ticks = botWin ? botWin.ticks * PAR_FACTOR : authorWin?.ticks;
  if (ticks === undefined) return {};
  return { parTicks: Math.ceil(ticks / TICKS_PER_SECOND) * TICKS_PER_SECOND, difficulty: difficultyOf(runs) };
}
