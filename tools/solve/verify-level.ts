import type { Level } from '../../game/level/level.ts';
import { prove } from '../../game/proof/proof.ts';
import type { Replay } from '../../game/replay/replay.ts';
import { DEFAULT_HERO, HERO_IDS, type HeroId } from '../../game/sim/tuning.ts';
import type { BotRun } from './bot/run.ts';
import { solveCached } from './cache.ts';
import type { Clearance } from './clearance.ts';
import { difficultyOf, parTicksOf, shareOfHealthLost } from './rating.ts';
import { checkAuthorRun, type MapPlace } from './replay-file.ts';

export interface VerifyOptions {
  /** The author's own run may lie beside the map. */
  readonly place?: MapPlace;
  /** Left out, the default hero plays, and then the others until one wins. */
  readonly heroes?: readonly HeroId[];
}

function playUntilOneWins(level: Level): BotRun[] {
  const runs = [solveCached(level, DEFAULT_HERO)];
  for (const hero of HERO_IDS) {
    if (hero !== DEFAULT_HERO && !runs.at(-1)?.won) runs.push(solveCached(level, hero));
  }
  return runs;
}

function cleanestWin(runs: readonly BotRun[]): Replay | undefined {
  return runs.toSorted((a, b) => shareOfHealthLost(a) - shareOfHealthLost(b)).find(({ won }) => won)?.replay;
}

/** Looks for a run that wins a level, from the bot and from its author. */
export function verifyLevel(level: Level, { place, heroes }: VerifyOptions = {}): Clearance {
  const author = place && checkAuthorRun(level, place);
  if (!prove(level).beatable) return { verdict: 'unbeatable', runs: [], author };
  const runs = heroes?.map((hero) => solveCached(level, hero)) ?? playUntilOneWins(level);
  const solution = author?.replay ?? cleanestWin(runs);
  if (!solution) return { verdict: 'beatable', runs, author };
  const parTicks = parTicksOf(runs, solution);
  return { verdict: 'verified', runs, author, solution, parTicks, difficulty: difficultyOf(runs) };
}
