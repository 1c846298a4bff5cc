import type { Level } from '../../game/level/level.ts';
import { levelHash } from '../../game/replay/hash.ts';
import { toReplay } from '../../game/replay/parse.ts';
import { verifyReplay } from '../../game/replay/verify.ts';
import type { HeroId } from '../../game/sim/tuning.ts';
import type { BotRun } from './bot/run.ts';
import { solve } from './bot/solve.ts';
import { contentHash, openCache } from '../files/cache.ts';

/** An entry's first line is a hash of its key and the rest, so that damage is noticed. */
function seal(key: string, json: string): string {
  return `${contentHash(key, json)}\n${json}`;
}

function holdsUp({ won, replay }: BotRun, level: Level): boolean {
  return !won || verifyReplay(level, toReplay(replay)).result === 'won';
}

function readEntry(entry: string, key: string, level: Level): BotRun | undefined {
  const json = entry.slice(entry.indexOf('\n') + 1);
  if (entry !== seal(key, json)) return undefined;
  try {
    const run = JSON.parse(json) as BotRun;
    return holdsUp(run, level) ? run : undefined;
  } catch {
    return undefined;
  }
}

/** The bot's run, from the cache if it is there. Either way, a win counts only once it has been replayed. */
export function solveCached(level: Level, hero: HeroId): BotRun {
  const cache = openCache('runs');
  const key = contentHash(levelHash(level), hero);
  const known = readEntry(cache.get(key)?.toString() ?? '', key, level);
  if (known) return known;
  const run = solve(level, hero);
  if (!holdsUp(run, level)) throw new Error("The bot's win does not replay. This is a fault in wayout.");
  cache.set(key, seal(key, JSON.stringify(run)));
  return run;
}
