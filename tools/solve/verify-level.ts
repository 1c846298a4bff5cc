import { remembered } from '../../game/level/collections.ts';
import type { Level } from '../../game/level/level.ts';
import { prove } from '../../game/proof/proof.ts';
import { levelHash } from '../../game/replay/hash.ts';
import type { Replay } from '../../game/replay/replay.ts';
import { verifyReplay } from '../../game/replay/verify.ts';
import { DEFAULT_HERO, HERO_IDS, type HeroId } from '../../game/sim/tuning.ts';
import { contentHash, openCache } from '../files/cache.ts';
import type { BotRun } from './bot/run.ts';
import { solve } from './bot/solve.ts';
import type { Assessment } from './verdict.ts';
import { ratingOf, shareOfHealthLost } from './rating.ts';
import { checkAuthorRun, type MapPlace } from './replay-file.ts';

export interface VerifyOptions {
  /** The author's own run may lie beside the map. */
  readonly place?: MapPlace;
  /** Whose runs to report and to judge by. Left out, they are the standard runs; empty, the bot does not play. */
  readonly heroes?: readonly HeroId[];
}

/** The bot's run, from the cache if it is there. Either way, a win counts only once it has been replayed. */
function solveCached(level: Level, hero: HeroId): BotRun {
  const holdsUp = ({ replay }: BotRun): boolean => !replay || verifyReplay(level, replay).result === 'won';
  const cache = openCache('runs');
  const key = contentHash(levelHash(level), hero);
  const entry = cache.get(key);
  const known: BotRun | undefined = entry && JSON.parse(entry.toString());
  if (known && holdsUp(known)) return known;
  const run = solve(level, hero);
  if (!holdsUp(run)) throw new Error("The bot's win does not replay. This is a fault in wayout.");
  cache.set(key, JSON.stringify(run));
  return run;
}

/** The runs that set par and difficulty: the default hero's, and then the others' until one wins. */
function standardRuns(runOf: (hero: HeroId) => BotRun): BotRun[] {
  const runs = [runOf(DEFAULT_HERO)];
  for (const hero of HERO_IDS) if (hero !== DEFAULT_HERO && !runs.at(-1)?.won) runs.push(runOf(hero));
  return runs;
}

function cleanestWin(runs: readonly BotRun[]): Replay | undefined {
  return runs.toSorted((a, b) => shareOfHealthLost(a) - shareOfHealthLost(b)).find(({ won }) => won)?.replay;
}

/** Looks for a run that wins a level, from the bot and from its author. */
export function verifyLevel(level: Level, { place, heroes }: VerifyOptions = {}): Assessment {
  const author = place && checkAuthorRun(level, place);
  const { beatable } = prove(level);
  if (beatable === false) return { verdict: 'unbeatable', runs: [], author };
  if (beatable && heroes?.length === 0) return { verdict: 'beatable', runs: [], author };
  const played = new Map<HeroId, BotRun>();
  const runOf = (hero: HeroId): BotRun => remembered(played, hero, () => solveCached(level, hero));
  // Where the search gave up, the bot has no route to follow.
  const standard = beatable ? standardRuns(runOf) : [];
  const runs = beatable && heroes ? heroes.map(runOf) : standard;
  const solution = author?.replay ?? cleanestWin(runs);
  const verdict = solution ? 'verified' : beatable ? 'beatable' : 'unknown';
  return { verdict, runs, author, solution, ...ratingOf(level, standard, author?.replay) };
}
