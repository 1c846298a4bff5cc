// Par and difficulty. docs/replays.md explains both to authors.
import type { Level } from '../../game/level/level.ts';
import { isPuzzle } from '../../game/level/rules.ts';
import { canGetStuck } from '../../game/proof/puzzle/dead-end.ts';
import { solvePuzzle } from '../../game/proof/puzzle/solve.ts';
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
/** The most that a puzzle adds, the choices that earn half of it, and its share if the hero cannot get stuck. */
const PUZZLE = { points: 9, halfAt: 12, forgiving: 0.7 };
const CHOICES = ['locked-door', 'switch', 'one-way', 'block'];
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

/** What there is to think about: the solution's choices, and whether a wrong one is final. */
function puzzleScoreOf(level: Level): number {
  const { beatable, steps } = solvePuzzle(level);
  if (!beatable) return TOP_SCORE;
  // Pushing one block straight on is one choice.
  const choices = steps.filter(({ kind, cell, from }, index) => {
    const last = steps[index - 1];
    const goesOn =
      kind === 'block' && last?.kind === kind && last.cell === from && last.cell - last.from === cell - from;
    return CHOICES.includes(kind) && !goesOn;
  }).length;
  const weight = canGetStuck(level) === false ? PUZZLE.forgiving : 1;
  return (weight * PUZZLE.points * choices) / (choices + PUZZLE.halfAt);
}

function difficultyOf(level: Level, runs: readonly BotRun[]): Difficulty {
  const fight = runs.reduce((sum, run) => sum + scoreOf(run), 0) / (runs.length || 1);
  // The puzzle takes its share of what the fight leaves of the scale.
  const puzzle = isPuzzle(level) ? puzzleScoreOf(level) * (1 - fight / TOP_SCORE) : 0;
  const score = Math.round((fight + puzzle) * 10) / 10;
  return { name: DIFFICULTIES[THRESHOLDS.findLastIndex((lowest) => score >= lowest)], score };
}

/** `runs` must be the level's standard ones, so that every command gives the same figures. */
export function ratingOf(
  level: Level,
  runs: readonly BotRun[],
  authorWin?: Replay,
): Pick<Assessment, 'parTicks' | 'parMoves' | 'parPushes' | 'difficulty'> {
  const botWin = runs.find(({ won }) => won);
  const ticks = botWin ? botWin.ticks * PAR_FACTOR : authorWin?.ticks;
  if (ticks === undefined) return {};
  const parTicks = Math.ceil(ticks / TICKS_PER_SECOND) * TICKS_PER_SECOND;
  const rating = { parTicks, difficulty: difficultyOf(level, runs) };
  if (!isPuzzle(level)) return rating;
  const { moves, pushes } = solvePuzzle(level);
  return { ...rating, parMoves: moves ?? undefined, parPushes: pushes ?? undefined };
}
